import { RAISED_DIGITS } from '../markup/numerals';
import { characterAt, SOFT_HYPHEN } from './characterAt';
import { glyphsOf, type Glyph } from './Glyph';
import type { OpenPage } from './pdfium';
import { wordAt, type Run } from './Run';
import { strikesOf } from './strikesOf';
import { opensWithLabel } from './wording';

export interface DrawnWord {
  run: Run;
  angle: number;
  /** The text objects that draw it. */
  objects: number[];
}

/** A gap of this many ems parts two words where the file draws no space. */
const WORD_GAP = 0.13;
/** Within one text object, PDFium has already judged narrower gaps than this against the letter spacing. */
const PLAIN_GAP = 0.6;

/** The words of a page, in the order in which the file draws them, without any that are struck through. */
export function drawnWords(open: OpenPage): { words: DrawnWord[]; struck: boolean } {
  const { lib, page } = open;
  const text = lib.FPDFText_LoadPage(page);
  const isStruck = strikesOf(open, text);
  const glyphAt = glyphsOf(open, text);
  const words: DrawnWord[] = [];
  let last: Glyph | undefined;
  let [guessedSpace, mayBreak, struck] = [false, false, false];

  for (let i = 0, count = lib.FPDFText_CountChars(text); i < count; i++) {
    let character = characterAt(lib, text, i);
    if (character === ' ') {
      if (lib.FPDFText_IsGenerated(text, i) === 1) guessedSpace = true;
      else last = undefined;
    } else if (character === SOFT_HYPHEN) mayBreak = true;
    else if (character !== '') {
      const glyph = glyphAt(i, !last || guessedSpace);
      if (isStruck(glyph)) {
        struck = true;
        continue;
      }
      const { pen, baseline, right } = glyph;
      if (!last || parts(words, last, glyph, guessedSpace) || (pen !== last.pen && touchesNumber(words, character))) {
        const run = wordAt('', { left: glyph.left, right, baseline, size: pen.size }, words.length);
        [run.bold, run.typed] = [pen.bold, pen.typed];
        words.push({ run, angle: pen.frame.angle, objects: [] });
      }
      const { run, objects } = words.at(-1)!;
      if (objects.at(-1) !== pen.object) objects.push(pen.object);
      if (pen.size > run.size) [run.size, run.baseline] = [pen.size, baseline];
      // A footnote's mark must not turn "Section 5" into "Section 51".
      if (pen.size < 0.85 * run.size && run.baseline - baseline > 0.2 * run.size)
        character = RAISED_DIGITS[Number(character)] ?? character;
      run.text += mayBreak && character === '-' ? SOFT_HYPHEN : character;
      run.firstRight = run.right = Math.max(run.right, right);
      last = glyph;
      guessedSpace = mayBreak = false;
    }
  }
  lib.FPDFText_ClosePage(text);
  return { words, struck };
}

/** Whether a glyph lies too far from the last to be in its word. */
function parts(words: DrawnWord[], last: Glyph, next: Glyph, guessedSpace: boolean): boolean {
  const { run, angle } = words.at(-1)!;
  const em = Math.max(next.pen.size, run.size);
  if (angle % 90 !== 0) return guessedSpace || angle !== next.pen.frame.angle;
  return (
    angle !== next.pen.frame.angle ||
    Math.abs(run.baseline - next.baseline) > 0.6 * em ||
    next.left < last.left - 0.5 * em ||
    next.left - run.right > (guessedSpace || next.pen !== last.pen ? WORD_GAP : PLAIN_GAP) * em
  );
}

/** A number that fills its indent touches the text beside it, as in "10.3Ending". */
function touchesNumber(words: DrawnWord[], next: string): boolean {
  const [before, { run }] = [words.at(-2)?.run, words.at(-1)!];
  const opensLine =
    !before || Math.abs(before.baseline - run.baseline) > run.size / 2 || run.left - before.right > run.size;
  return (
    opensLine &&
    run.text.length < 20 &&
    /^[\d(•]/.test(run.text) &&
    opensWithLabel(run.text) &&
    /[\p{L}"“[]/u.test(next)
  );
}
