import type { Pdfium } from './pdfium';

export const UNKNOWN = '\ufffd';
/** A place where a word may break, which shows nothing itself. */
export const SOFT_HYPHEN = '\u00ad';

/** PDFium's code for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;

/** What Word's bullets and tick boxes become in a PDF: private codes of the Symbol and Wingdings fonts. */
const SYMBOLS = new Map([
  ...[0xf0b7, 0xf0a7, 0xf0d8, 0xf076, 0xf06c, 0xf06e, 0xf09f].map((code) => [code, '•'] as const),
  ...[0xf0a8, 0xf06f, 0xf071, 0xf072, 0xf0a3].map((code) => [code, '☐'] as const),
  ...[0xf0fd, 0xf0fe, 0xf078].map((code) => [code, '☒'] as const),
  [0xf0fc, '✓'],
  [0xf02d, '-'],
  [0xf020, ' '],
]);

/** A character of a page's text, with ligatures spelt out and every kind of space made the plain one. */
export function characterAt(lib: Pdfium, text: number, index: number): string {
  const code = lib.FPDFText_GetUnicode(text, index);
  if (code === LINE_END_HYPHEN && lib.FPDFText_IsHyphen(text, index) === 1) return '-';
  if (code > 0x10ffff || lib.FPDFText_HasUnicodeMapError(text, index) === 1) return UNKNOWN;
  const character = String.fromCodePoint(code);
  if (code >= 32 && code < 127) return character;
  if (character === SOFT_HYPHEN) return showsDash(lib, text, index) ? '-' : character;
  if (/[\u200b\u2060\ufeff]/.test(character)) return '';
  if (/\s/.test(character)) return ' ';
  if (/[\u2010\u2011]/.test(character)) return '-';
  if (/[\ufb00-\ufb06]/.test(character)) return character.normalize('NFKC');
  // A font may name a glyph by its twin, as the Greek question mark for a semicolon.
  return SYMBOLS.get(code) ?? (/[\p{Co}\p{Cc}]/u.test(character) ? UNKNOWN : character.normalize());
}

/** Some fonts give their ordinary hyphen the code of the soft one. */
function showsDash(lib: Pdfium, text: number, index: number): boolean {
  const { out } = lib;
  lib.FPDFText_GetCharBox(text, index, out, out + 8, out + 16, out + 24);
  const [left = 0, right = 0, bottom = 0, top = 0] = lib.pdfium.HEAPF64.subarray(out / 8, out / 8 + 4);
  return top > bottom && right - left > 2 * (top - bottom);
}
