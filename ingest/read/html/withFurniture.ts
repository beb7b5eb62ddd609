import { countBy, groupBy, takeWhile } from 'lodash';
import type { Paragraph } from '../Reading';

/** How many paragraphs at the top or foot of a page may be furniture. */
const MARGIN = 4;
const LONGEST = 200;
const PAGE_NUMBER =
  /^[-–—[(]? ?(?:page )?(?:(?:(?:exhibit|schedule|annex|appendix) )?[a-z\d]{1,3} ?[-–] ?)?(?:\d{1,4}|[ivx]{1,6})(?: of \d{1,4})? ?[-–—\])]?$/i;
const BACK_LINK = /^\(?(?:(?:back|return) to (?:the )?(?:table of )?(?:contents|index|top)|table of contents)\)?$/i;

/** Gives page numbers, links back to the contents, and running headers and footers their role. */
export function withFurniture(paragraphs: Paragraph[]): Paragraph[] {
  const pages = Object.values(groupBy(paragraphs, 'page'));
  if (pages.length < 2) return paragraphs.map(({ text, role }) => ({ text, role }));
  const furniture = new Set<Paragraph>();
  for (const margins of [
    pages.map((page) => page.slice(0, MARGIN)),
    pages.map((page) => page.slice(-MARGIN).reverse()),
  ]) {
    const repeats = countBy(margins.flatMap((margin) => [...new Set(margin.map(runningText))]));
    const isFurniture = (paragraph: Paragraph, i: number): boolean => {
      const { text, role } = paragraph;
      if (role === 'furniture' || PAGE_NUMBER.test(text)) return true;
      const key = runningText(paragraph);
      const times = key === '' ? 0 : (repeats[key] ?? 0);
      // Once, "Table of Contents" is the heading of the contents. So is the second on a page.
      if (BACK_LINK.test(text)) return times > 1 && i === 0;
      return times >= Math.max(3, pages.length / 3) || (times > 1 && key.includes('page #'));
    };
    for (const margin of margins) for (const paragraph of takeWhile(margin, isFurniture)) furniture.add(paragraph);
  }
  return paragraphs.map((paragraph) => (furniture.has(paragraph) ? { ...paragraph, role: 'furniture' } : paragraph));
}

/** The text without its page number. Other numbers stay, because "Schedule 1" and "Schedule 2" are no running header. */
function runningText({ text }: Paragraph): string {
  if (text.length > LONGEST) return '';
  return text.toLowerCase().replace(/(?<=page )\d+|^\d+(?=\t)|(?<=[\t\n|]|[-–—|] )\d+$/g, '#');
}
