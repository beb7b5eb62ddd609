import { takeWhile, uniq } from 'lodash';
import type { Page } from './Page';
import type { Line } from './Run';
import { couldEnd, opensInLowerCase, opensWithLabel } from './wording';

/** A line near the top or bottom of a page. */
interface Candidate {
  line: Line;
  page: number;
  /** The next line towards the body. */
  inner?: Line;
  inMargin: boolean;
}

const MOST_LINES = 6;
/** Pages this near share their furniture even where a schedule has its own. */
const NEAR = 3;
const PAGE_NUMBER =
  /^(?:page |p\. ?)?[-–—[( ]{0,2}(?:[A-Z]{1,2} ?[-–] ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d{1,4})?[-–—\]). ]{0,2}$/i;
const PART_HEADING = /^(?:article|section|clause|part|schedule|exhibit|annex|appendix|attachment)\b/i;

/** Each page's running header and footer: the lines at its edges that recur, or number it, and stand clear of the body. */
export function furnitureOf(pages: readonly Page[], bodySize: number): { header: Line[]; footer: Line[] }[] {
  const [headers, footers] = [true, false].map((top) => {
    const edges = pages.map((page) => candidatesOf(page, top));
    const alike = new Map<string, Candidate[]>();
    for (const candidate of edges.flat()) {
      const key = keyOf(candidate.line);
      if (!alike.get(key)?.push(candidate)) alike.set(key, [candidate]);
    }
    const running = new Set([...alike.values()].flatMap((group) => recurring(group, pages.length, bodySize, top)));
    const isUsual = (line: Line): boolean => (alike.get(keyOf(line))?.length ?? 0) >= Math.max(3, pages.length / 2);
    return edges.map((edge) => {
      const sure = edge.map((each, i) => running.has(each) || isPageNumber(each, edge[i - 1], top));
      // A line that merely repeats is furniture only if it lies outside one that surely is.
      const outer = takeWhile(edge, (each, i) => sure[i] || isUsual(each.line));
      // A legend on every page may sit right against the body; so does the head of a long table.
      const isLegend = ({ line, inner }: Candidate): boolean =>
        isUsual(line) && couldEnd(line.text) && line.runs.length === 1 && !isUsual(inner!);
      return outer
        .slice(0, outer.findLastIndex((each, i) => sure[i] && (standsClear(each) || isLegend(each))) + 1)
        .map(({ line }) => line);
    });
  });
  return headers!.map((header, i) => ({
    header,
    footer: footers![i]!.filter((line) => !header.includes(line)).reverse(),
  }));
}

function candidatesOf({ lines, height, number }: Page, top: boolean): Candidate[] {
  const inward = top ? lines.slice(0, MOST_LINES + 1) : lines.slice(-MOST_LINES - 1).reverse();
  return inward.slice(0, MOST_LINES).flatMap((line, i) => {
    const fromEdge = top ? line.baseline : height - line.baseline;
    if (top && fromEdge > height / 4) return [];
    return { line, page: number, inner: inward[i + 1], inMargin: fromEdge < 0.085 * height };
  });
}

/** Numbers change from page to page, but "Schedule 1" and "Schedule 2" are two headings. */
function keyOf({ text }: Line): string {
  const key = text.slice(0, 300).toLowerCase().replaceAll(' ', '');
  if (PART_HEADING.test(text)) return key.replace(/(page|\d[-–])\d+/, '$1#');
  return isClause(text) ? key : key.replace(/\d+/g, '#');
}

function isClause(text: string): boolean {
  return opensWithLabel(text) && !/^[-–—] ?\d/.test(text) && /\p{L}{3}/u.test(text);
}

function recurring(alike: Candidate[], pages: number, bodySize: number, top: boolean): Candidate[] {
  // A title may have the words of the running header, but is larger, or lower on its page.
  const { line } = alike[Math.floor(alike.length / 2)]!;
  const group = alike.filter(
    (each) => each.line.size < 1.2 * line.size && (!top || each.line.baseline < line.baseline + 1.5 * line.size),
  );
  const count = uniq(group.map(({ page }) => page)).length;
  if (count < 2 || !/[\p{L}\d]/u.test(line.text)) return [];

  const small = line.size < 0.92 * bodySize;
  const prose = (couldEnd(line.text) && / \p{Ll}/u.test(line.text)) || isClause(line.text);
  const interrupts = group.some(({ inner }) => inner && cutsSentence(inner, top));
  const marginal = group.every(({ inMargin }) => inMargin);
  if (!interrupts && !marginal && ((prose && !small) || line.size > 1.15 * bodySize)) return [];

  const numbered = group.some((each, i) => i > 0 && countsPages(group[i - 1]!, each));
  const constant = uniq(group.map((each) => each.line.text.replaceAll(' ', ''))).length === 1;
  if (count >= Math.max(3, pages / 2) && (constant || numbered)) return group;
  if (line.size > 1.5 * bodySize) return [];
  return group.filter((each, i) =>
    group.slice(Math.max(0, i - 2), i + 3).some((other) => {
      if (other.page === each.page || Math.abs(other.page - each.page) > NEAR) return false;
      if (countsPages(other, each) && !prose) return true;
      const level = Math.abs(other.line.baseline - each.line.baseline) < each.line.size;
      return level && other.line.text === each.line.text && (each.inMargin || small || (interrupts && count > 2));
    }),
  );
}

/** Whether the body's nearest line shows that a sentence runs on over the page break. */
function cutsSentence({ text }: Line, top: boolean): boolean {
  return top ? opensInLowerCase(text) : text.length > 50 && /[\p{Ll},]/u.test(text.slice(-1));
}

/** Whether a number in two lines differs by just as much as their pages do. */
function countsPages(one: Candidate, other: Candidate): boolean {
  const [ones, others] = [one, other].map(({ line }) => line.text.match(/\d+/g) ?? []);
  return (
    one.page !== other.page && ones!.some((number, i) => Number(others![i]) - Number(number) === other.page - one.page)
  );
}

function isPageNumber({ line, inMargin }: Candidate, outer: Candidate | undefined, top: boolean): boolean {
  if (line.text.length > 24 || !PAGE_NUMBER.test(line.text) || /^\d{4}$/.test(line.text)) return false;
  if (outer && PAGE_NUMBER.test(outer.line.text)) return false;
  return /^page|^[-–—]/i.test(line.text) || (!opensWithLabel(line.text) && (inMargin || !top));
}

function standsClear({ line, inner }: Candidate): boolean {
  return (
    !inner ||
    Math.abs(inner.baseline - line.baseline) >
      (PAGE_NUMBER.test(line.text) ? 1.2 : 1.5) * Math.min(line.size, inner.size)
  );
}
