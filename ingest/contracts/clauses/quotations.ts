import type { LogicalLine } from '../lines/logicalLines';

const LONGEST_QUOTATION = 40;
const AMENDS = /\b(?:amended|replaced|restated|inserted|inserting|added|adding|substitut\w+|revised)\b[^]{0,400}:\s*$/i;

/** Whether a paragraph announces new wording for another contract. */
export function announcesWording({ text }: LogicalLine): boolean {
  return text.endsWith(':') && AMENDS.test(text.slice(-420));
}

/** The paragraphs within quotation marks that run over several. Their numbers are another document's. */
export function quotedParagraphs(paragraphs: readonly LogicalLine[]): Set<number> {
  const quoted = new Set<number>();
  const isOdd = (text: string): boolean => (text.match(/["“”]/g)?.length ?? 0) % 2 === 1;
  paragraphs.forEach(({ text }, first) => {
    if (!/^["“]/.test(text) || quoted.has(first)) return;
    if (!paragraphs[first - 1]?.tail.endsWith(':')) return;
    const within = isOdd(text) ? paragraphs.slice(first + 1, first + LONGEST_QUOTATION) : [];
    const length = within.findIndex((each) => /["”][.;]?$/.test(each.tail) && isOdd(each.text.slice(1))) + 1;
    if (length > 0 || announcesWording(paragraphs[first - 1]!)) for (let i = 0; i <= length; i++) quoted.add(first + i);
  });
  return quoted;
}
