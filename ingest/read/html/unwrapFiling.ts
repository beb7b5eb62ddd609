import { escape } from 'lodash';
import { WARNINGS } from '../markup/warnings';

const FILING = /^\s*(?:-----BEGIN PRIVACY|<(?:SEC-DOCUMENT|SEC-HEADER|IMS-DOCUMENT|SUBMISSION|DOCUMENT|TYPE)>)/i;
const MARKUP = /<(?:html|body|p|div|font|br|td|pre)\b/i;
const ENCODED = /^(?:<PDF>\s*)?begin \d{3} /i;

/** Turns EDGAR's SGML wrapper into HTML: its labels become a header, and a plain-text document keeps its lines. */
export function unwrapFiling(source: string, warnings: Set<string>): string {
  if (!FILING.test(source.slice(0, 1000))) return source;
  const pieces = source.split(/<(\/?)TEXT>/);
  if (pieces.length === 1) return source;
  return pieces
    .map((piece, i) => {
      if (i % 2 === 1) return '';
      if (pieces[i - 1] !== '') return `<div><sec-header>${escape(piece.replace(/<[^<>]*>/g, ' '))}</sec-header></div>`;
      if (ENCODED.test(piece.trimStart())) {
        warnings.add(WARNINGS.embedded);
        return '';
      }
      return MARKUP.test(piece) ? piece : `<pre>${plainText(piece)}</pre>`;
    })
    .join('');
}

/** The only tags in a plain-text filing mark pages and tables. Any other "<" is text. */
function plainText(text: string): string {
  return text.replace(/<\/?(?:TABLE|CAPTION|S|C|FN|R)>/gi, '').replace(/<(?!PAGE>)/gi, '&lt;');
}
