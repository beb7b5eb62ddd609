import { codePoint } from 'dingbat-to-unicode';

const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;
const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const SPECIAL = /[\u00a0\u00ad\u2007\u200b\u2011\u202f\u2060\ufeff]/g;
const PLAIN: Partial<Record<string, string>> = { '\u00a0': ' ', '\u2007': ' ', '\u202f': ' ', '\u2011': '-' };

export const STRUCK_OUT = 'It has struck-through text, which was read like the rest.';

/** The formatting that changes what characters say. */
export interface Lettering {
  font?: string;
  raised?: boolean;
}

/** The characters that a reader of the page sees, without the marks that only steer line breaking. */
export function shownText(stored: string, { font = '', raised }: Lettering): string {
  const text = stored.replace(SPECIAL, (mark) => PLAIN[mark] ?? '');
  if (SYMBOL_FONT.test(font)) return text.replace(/[!-~\xa1-\xff\uf020-\uf0ff]/g, (key) => symbol(font, key));
  // On the line, a note's mark or a power would turn "$100" into "$1001".
  return raised ? text.replace(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit))) : text;
}

/** Word stores a symbol font's keys either as they are or moved up to U+F000. */
function symbol(font: string, key: string): string {
  return codePoint(font, key.charCodeAt(0) & 0xff)?.string ?? key;
}
