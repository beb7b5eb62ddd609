import { groupBy, maxBy, sumBy } from 'lodash';
import { annotatedWords } from './annotatedWords';
import { UNKNOWN } from './characterAt';
import { drawnWords, type DrawnWord } from './drawnWords';
import { Frame } from './Frame';
import { hasMarks } from './hasMarks';
import { hasPicturedText } from './hasPicturedText';
import { linesOf } from './linesOf';
import { SURE, type Ocr } from './Ocr';
import type { Page } from './Page';
import type { Remark } from './pageWarnings';
import type { OpenPage } from './pdfium';

export type PageRead = Omit<Page, 'number'> & { remarks: Remark[] };

const INVISIBLE = 3;
/** On a page with more than a few words of its own, pictures matter only if they could hold a line. */
const FEW_WORDS = 30;
const LINE_OF_WORDS = 12;

/** The lines of one page, from its text, its filled fields and, where the text is missing, OCR. */
export async function readPage(open: OpenPage, ocr: Ocr, announce: (scanned: boolean) => void): Promise<PageRead> {
  const { lib, page } = open;
  const { words: all, struck } = drawnWords(open);
  const remarks: Remark[] = struck ? ['struck'] : [];
  let drawn = all;
  const garbled = garbledObjects(drawn);
  const doubted = garbled.size > 0 || hasPicturedText(open, drawn);
  if (doubted) {
    drawn = drawn.filter(({ objects }) => !objects.some((object) => garbled.has(object)));
    // Text that is known exactly is hidden, so that OCR does not give it a second time.
    for (const { objects } of drawn) for (const object of objects) lib.FPDFTextObj_SetTextRenderMode(object, INVISIBLE);
  }
  const scanned = garbled.size > 0 || (doubted && hasMarks(open, drawn.length > FEW_WORDS ? LINE_OF_WORDS : 1));
  announce(scanned);
  if (scanned) {
    const { angle, words, confidence } = await ocr.read(open);
    remarks.push(words.length === 0 ? 'illegible' : confidence >= SURE ? 'scanned' : 'faint');
    for (const run of words) drawn.push({ run, angle, objects: [] });
  }
  if (drawn.some(({ run }) => run.text.includes(UNKNOWN))) remarks.push('unknown');

  const directions = Object.values(groupBy(drawn, ({ angle }) => angle));
  const square = directions.filter(([word]) => word!.angle % 90 === 0);
  const main = maxBy(square, (words) => sumBy(words, ({ run }) => run.text.length)) ?? [];
  const frame = new Frame(open, main[0]?.angle ?? lib.FPDFPage_GetRotation(page) * 90);
  const { words: typed, comments } = annotatedWords(open, frame);
  if (drawn.length + typed.length + remarks.length === 0) remarks.push('blank');
  if (comments > 0) remarks.push('comments');
  return {
    height: frame.height,
    lines: linesOf([...main.map(({ run }) => run), ...typed]),
    asides: directions
      .filter((words) => words !== main)
      .map((words) => ({ slanted: words[0]!.angle % 90 !== 0, lines: linesOf(words.map(({ run }) => run)) })),
    remarks,
  };
}

/** The text objects whose fonts hide what they say. A stray symbol is not worth OCR. */
function garbledObjects(words: DrawnWord[]): Set<number> {
  const unknown = words.filter(({ run }) => run.text.includes(UNKNOWN));
  if (unknown.some(({ run }) => run.text.length > 2)) return new Set(unknown.flatMap(({ objects }) => objects));
  // A font that numbers its glyphs as it meets them, and claims a standard encoding, reads as !"#$%&.
  const text = words.map(({ run }) => run.text).join('');
  const signs = text.match(/[!"#&'+;<>?@^`{}~]/g)?.length ?? 0;
  const scrambled = signs > 30 && signs > text.replace(/[^\p{L}\p{N}]/gu, '').length / 2;
  return new Set(scrambled ? words.flatMap(({ objects }) => objects) : []);
}
