import { pensOf, type Pen } from './Pen';
import type { OpenPage } from './pdfium';
import { wordAt, type Run } from './Run';

export interface DrawnWord {
  run: Run;
  angle: number;
  /** The text objects that draw it. */
  objects: number[];
  /** How many of its characters are in a font that does not say what they are. */
  unknown: number;
}

/** A gap of this many ems parts two words where the file draws no space. */
const WORD_GAP = 0.13;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** PDFium's code for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;

/** The words of a page, in the order in which the file draws them. */
export function drawnWords(open: OpenPage): DrawnWord[] {
  const { lib, page } = open;
  const text = lib.FPDFText_LoadPage(page);
  const penOf = pensOf(open, text);
  const words: DrawnWord[] = [];
  let word: DrawnWord | undefined;
  let [object, pen, baseline, lastLeft, spaced] = [0, undefined as Pen | undefined, 0, 0, false];

  for (let i = 0, count = lib.FPDFText_CountChars(text); i < count; i++) {
    const code = lib.FPDFText_GetUnicode(text, i);
    const unmapped = code !== LINE_END_HYPHEN && lib.FPDFText_HasUnicodeMapError(text, i) === 1;
    if (!unmapped && isSpace(code)) {
      if (lib.FPDFText_IsGenerated(text, i) === 1) spaced = true;
      else word = undefined;
      continue;
    }
    const drawer = lib.FPDFText_GetTextObject(text, i);
    const changed = drawer !== object;
    if (changed || !pen) pen = penOf((object = drawer), i);
    const { frame, size } = pen;
    if (changed || !word) {
      lib.FPDFText_GetCharOrigin(text, i, lib.out, lib.out + 8);
      baseline = frame.down(lib.pdfium.HEAPF64[lib.out / 8]!, lib.pdfium.HEAPF64[lib.out / 8 + 1]!);
    }
    lib.FPDFText_GetLooseCharBox(text, i, lib.out);
    const [box, at] = [lib.pdfium.HEAPF32, lib.out / 4];
    const [one, other] = [frame.across(box[at]!, box[at + 3]!), frame.across(box[at + 2]!, box[at + 1]!)];
    const [left, right] = [Math.min(one, other), Math.max(one, other)];
    let character =
      code === LINE_END_HYPHEN && lib.FPDFText_IsHyphen(text, i) === 1 ? '-' : characterOf(code, unmapped);

    if (word) {
      const { run } = word;
      const em = Math.max(size, run.size);
      const rise = run.baseline - baseline;
      const apart =
        word.angle !== frame.angle ||
        Math.abs(rise) > 0.6 * em ||
        left < lastLeft - 0.5 * em ||
        left - run.right > (spaced || changed ? WORD_GAP : 0.6) * em ||
        (spaced && frame.angle % 90 !== 0);
      if (apart) word = undefined;
      // A footnote's mark must not turn "Section 5" into "Section 51".
      else if (rise > 0.2 * em && size < 0.85 * em) character = SUPERSCRIPTS[code - 48] ?? character;
    }
    if (!word) {
      const run = wordAt('', { left, right, baseline, size }, words.length);
      [run.bold, run.typed] = [pen.bold, pen.typed];
      words.push((word = { run, angle: frame.angle, objects: [object], unknown: 0 }));
    } else if (changed) {
      word.objects.push(object);
      if (size > word.run.size) Object.assign(word.run, { size, baseline });
    }
    word.run.text += character;
    word.run.firstRight = word.run.right = Math.max(word.run.right, right);
    if (character === '\ufffd') word.unknown++;
    [lastLeft, spaced] = [left, false];
  }
  lib.FPDFText_ClosePage(text);
  return words;
}

function isSpace(code: number): boolean {
  return code === 32 || ((code < 32 || code >= 0xa0) && code <= 0x3000 && /\s/.test(String.fromCharCode(code)));
}

function characterOf(code: number, unmapped: boolean): string {
  if (unmapped || code < 32 || code > 0x10ffff) return '\ufffd';
  const character = String.fromCodePoint(code);
  if (code < 127) return character;
  if (/[\ufb00-\ufb06]/.test(character)) return character.normalize('NFKC');
  if (/[\u200b\u2060\ufeff]/.test(character)) return '';
  return SYMBOLS.get(code) ?? (/[\p{Co}\p{Cc}]/u.test(character) ? '\ufffd' : character);
}

/** What Word's bullets and tick boxes become in a PDF: private codes of the Symbol and Wingdings fonts. */
const SYMBOLS = new Map([
  ...[0xf0b7, 0xf0a7, 0xf0d8, 0xf076, 0xf06c, 0xf06e, 0xf09f].map((code) => [code, '•'] as const),
  ...[0xf0a8, 0xf06f, 0xf071, 0xf072, 0xf0a3].map((code) => [code, '☐'] as const),
  ...[0xf0fd, 0xf0fe, 0xf078].map((code) => [code, '☒'] as const),
  [0xf0fc, '✓'],
  [0xf02d, '-'],
  [0xf020, ''],
]);
