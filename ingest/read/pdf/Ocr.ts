import { dirname, join } from 'node:path';
import type { Line as OcrLine, Worker } from 'tesseract.js';
import type { OpenPage } from './pdfium';
import { renderedPage } from './renderedPage';
import { wordAt, type Run } from './Run';

export interface Recognised {
  angle: number;
  words: Run[];
  /** From 0 to 100. */
  confidence: number;
}

const DOTS_AN_INCH = 300;
/** Text the right way up scores about 90, and any other way under 50. */
export const SURE = 70;

/** Reads pages by OCR. The engine starts at the first page that needs it. */
export class Ocr {
  private worker?: Promise<Worker>;
  /** The quarter turns that the last page needed: a sheaf goes into the scanner one way up. */
  private turn = 0;

  async read(open: OpenPage): Promise<Recognised> {
    let best: Recognised | undefined;
    for (const turn of new Set([this.turn, 0, 2, 1, 3])) {
      const attempt = await this.readTurned(open, turn);
      if (!best || attempt.confidence > best.confidence + 10) best = attempt;
      if (attempt.confidence >= SURE) this.turn = turn;
      if (attempt.confidence >= SURE || best.words.length === 0) break;
    }
    return best!;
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
    const words = lines.flatMap((line) => wordsOf(line, scale));
    words.forEach((word, i) => (word.first = word.last = i));
    const scores = lines.flatMap((line) => line.words).filter((word) => word.text.trim() !== '');
    const confidence = scores.reduce((sum, word) => sum + word.confidence, 0) / (scores.length || 1);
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

function wordsOf({ words, baseline: { y0, y1 }, rowAttributes }: OcrLine, scale: number): Run[] {
  const [baseline, size] = [(y0 + y1) / 2 / scale, rowAttributes.rowHeight / scale];
  return words
    .filter(({ text }) => text.trim() !== '')
    .map(({ text, bbox }) => wordAt(text.trim(), { left: bbox.x0 / scale, right: bbox.x1 / scale, baseline, size }, 0));
}
