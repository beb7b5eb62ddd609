import { codePoint } from 'dingbat-to-unicode';
import { encode } from 'iconv-lite';
import { RAISED_DIGITS } from './numerals';

const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;
const SPECIAL = /[\0\u00a0\u00ad\u2007\u200b\u2011\u202f\u2060\ufeff]/g;
const PLAIN: Partial<Record<string, string>> = { '\u00a0': ' ', '\u2007': ' ', '\u202f': ' ', '\u2011': '-' };

/** The formatting that changes what characters say. */
export interface Lettering {
  font?: string;
  raised?: boolean;
}

/** The characters that a reader of the page sees, without the marks that only steer line breaking. */
export function shownText(stored: string, { font = '', raised }: Lettering = {}): string {
  const text = stored.replace(SPECIAL, (mark) => PLAIN[mark] ?? '');
  const symbols = SYMBOL_FONT.test(font);
  // Whole words are in such formatting only where it was left on by mistake.
  if (!(symbols || raised) || /[a-z]{4}/i.test(text)) return text;
  if (symbols) return text.replace(/\S/g, (key) => symbol(font, key));
  // On the line, a note's mark or a power would turn "$100" into "$1001".
  return text.replace(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit)));
}

/** A symbol font's keys are stored as Windows characters, or moved up to U+F000. */
function symbol(font: string, key: string): string {
  const code = /[\uf020-\uf0ff]/.test(key) ? key.charCodeAt(0) - 0xf000 : encode(key, 'windows-1252').readUInt8();
  return code === '?'.charCodeAt(0) ? key : (codePoint(font, code)?.string ?? key);
}
