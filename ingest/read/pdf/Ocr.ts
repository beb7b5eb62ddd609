import { dirname, join } from 'node:path';
import { mean } from 'lodash';
import type { Line as OcrLine, Worker } from 'tesseract.js';
import type { OpenPage } from './pdfium';
import { recognisedWords } from './recognisedWords';
import { renderedPage } from './renderedPage';
import type { Run } from './Run';

export interface Recognised {
  angle: number;
  words: Run[];
  /** From 0 to 100. */
  confidence: number;
}

const DOTS_AN_INCH = 300;
/** Text the right way up scores about 90, and any other way under 50. */
export const SURE = 70;
/** Below this, the words are made up from a drawing or from handwriting. */
const LEGIBLE = 45;

/** Reads pages by OCR. The engine starts at the first page that needs it. */
export class Ocr {
  private worker?: Promise<Worker>;
  /** The quarter turns that the last page needed: a sheaf goes into the scanner one way up. */
  private turn = 0;

  async read(open: OpenPage): Promise<Recognised> {
    let best: Recognised | undefined;
    for (const turn of new Set([this.turn, 0, 2, 1, 3])) {
      const attempt = await this.readTurned(open, turn);
      if (!best || attempt.confidence > best.confidence) best = attempt;
      if (attempt.confidence >= SURE) this.turn = turn;
      if (attempt.confidence >= SURE || best.words.length === 0) break;
    }
    return best!.confidence >= LEGIBLE ? best! : { ...best!, words: [] };
  }

  async close(): Promise<void> {
    await (await this.worker)?.terminate();
  }

  private async readTurned(open: OpenPage, turn: number): Promise<Recognised> {
    const { pixels, width, height, scale } = renderedPage(open, DOTS_AN_INCH, turn);
    const image = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
    const worker = await (this.worker ??= startWorker());
    const { data } = await worker.recognize(image, { rotateAuto: true }, { text: false, blocks: true });
    const lines = (data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines);
    const [words, confidence] = [recognisedWords(lines, scale), confidenceOf(lines)];
    return { angle: ((open.lib.FPDFPage_GetRotation(open.page) + turn) % 4) * 90, words, confidence };
  }
}

async function startWorker(): Promise<Worker> {
  const { createWorker, OEM, PSM } = await import('tesseract.js');
  const langPath = join(dirname(require.resolve('@tesseract.js-data/eng')), '4.0.0_best_int');
  // With no handler, a page's failure is also thrown where nothing can catch it.
  const worker = await createWorker('eng', OEM.LSTM_ONLY, { langPath, cacheMethod: 'none', errorHandler: () => {} });
  await worker.setParameters({
    tessedit_pageseg_mode: PSM.AUTO,
    user_defined_dpi: `${DOTS_AN_INCH}`,
    debug_file: '/dev/null',
  });
  return worker;
}

/** The engine reads a line that runs down the page too, but says nothing useful of where its words are. */
function confidenceOf(lines: OcrLine[]): number {
  const words = lines.flatMap((line) => line.words).filter(({ text }) => text.trim() !== '');
  const scores = words.map(({ text, bbox, confidence }) =>
    text.length > 2 && bbox.y1 - bbox.y0 > 1.2 * (bbox.x1 - bbox.x0) ? 0 : confidence,
  );
  return mean(scores) || 0;
}
