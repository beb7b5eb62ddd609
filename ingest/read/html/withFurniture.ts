import { countBy, groupBy, takeWhile } from 'lodash';
import type { Paragraph } from '../Reading';

export const BACK_LINK =
  /^\(?(?:(?:back|return) to (?:the )?(?:table of )?(?:contents|index|top)|table of contents)\)?$/i;

/** How many paragraphs at the top or foot of a page may be furniture. */
const MARGIN = 4;
const LONGEST = 200;
const PAGE_NUMBER =
  /^(?:[-–—] ?)?(?:(?:Page|PAGE|page) )?(?:[A-Z]{1,3} ?[-–] ?)?(?:\d{1,3}|[ivx]{1,6})(?: of \d{1,4})?(?: ?[-–—])?$/;
const NAMES_PAGE = /\bpage \d/i;
/** At the top of a page, this would be the exhibit's heading. */
const EXHIBIT_PAGE = /^(?:exhibit|schedule|annex|appendix) [a-z\d]{1,4} ?[-–] ?(?:page )?\d{1,3}$/i;
/** A run of signature pages ends with the same lines, which are still the contract's. */
const SIGNATURE_LINE = /^(?:by|name|title|its|date)\s?:/i;

/** Gives page numbers and running headers and footers their role. One page is the same as none. */
export function withFurniture(paragraphs: Paragraph[]): Paragraph[] {
  const pages = Object.values(groupBy(paragraphs, 'page'));
  if (pages.length < 2) return paragraphs.map(({ text, role }) => ({ text, role }));
  const tops = pages.map((page) => page.slice(0, MARGIN));
  const feet = pages.map((page) => page.slice(-MARGIN).reverse());
  // The title on the first page may be the running header of the others.
  const headers = furnitureIn(tops, [PAGE_NUMBER]).filter(
    (each) => !tops[0]?.includes(each) || [PAGE_NUMBER, BACK_LINK, NAMES_PAGE].some((kind) => kind.test(each.text)),
  );
  const furniture = new Set([...headers, ...furnitureIn(feet, [PAGE_NUMBER, EXHIBIT_PAGE])]);
  return paragraphs.map((paragraph) => (furniture.has(paragraph) ? { ...paragraph, role: 'furniture' } : paragraph));
}

/** Each margin is one page's paragraphs from its edge inwards. */
function furnitureIn(margins: Paragraph[][], numbers: RegExp[]): Paragraph[] {
  const repeats = countBy(margins.flatMap((margin) => [...new Set(margin.map(runningText))]));
  const isFurniture = (paragraph: Paragraph, i: number): boolean => {
    const { text, role } = paragraph;
    if (role === 'furniture' || numbers.some((number) => number.test(text))) return true;
    const key = runningText(paragraph);
    const times = key === '' ? 0 : (repeats[key] ?? 0);
    // Once, "Table of Contents" is the heading of the contents. So is the second on a page.
    if (BACK_LINK.test(text)) return times > 1 && i === 0;
    return times >= Math.max(3, margins.length / 3) || (times > 1 && NAMES_PAGE.test(text));
  };
  return margins.flatMap((margin) => takeWhile(margin, isFurniture));
}

/** The text without its page number. Other numbers stay: "Schedule 1" and "Schedule 2" are no running header. */
function runningText({ text, role }: Paragraph): string {
  if (role === 'furniture' || text.length > LONGEST || SIGNATURE_LINE.test(text)) return '';
  return text
    .toLowerCase()
    .replace(/\bpage (?:[a-z]-)?\d+(?: of \d+)?|^\d+\t|(?:[\t\n|]|[-–—|] )\d+$/g, '')
    .replace(/[^\p{L}\d]/gu, '');
}
