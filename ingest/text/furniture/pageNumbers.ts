import type { Line } from '../lines';
import type { Range } from '../Range';
import { ENDS_IN_REFERENCE, isHeading } from '../wording';

const PAGE_MARK =
  /^(?:<\/?PAGE>\s*[\d-]*|(?:.{1,70}[-–—|,]\s*|.{1,70}\s{3}|.{1,70}["”)]\s{2})?Page(?:\s*#?\d{1,4}|\s+[ivx]{1,5})(?:\s*of\s*\d{1,4})?(?:\s?-)?|\d{1,3}\s+of\s+\d{1,3}|\d{1,3}\s?\|\s?P\s?a\s?g\s?e|[-–—]\s*(?:[A-Z]-)?(?:\d{1,3}|[ivx]{1,5})\s*[-–—]|Source: .{1,90}, \d\d?\/\d\d?\/\d{4})$/i;
const ALONE =
  /^((?:(?:Ex(?:hibit|\.)?|Sch(?:edule|\.)?|Annex)\s)?[A-Z]{1,3}\s?-\s?|-\s?)?(\d{1,3}|[ivx]{1,4})(?:\s?-)?$/;
const LIKE_A_MARKER = /^()\(?(\d{1,3}|[ivx]{1,4})[.)]$/;
const AT_END = /(?<=\s)(-\s?)?(\d{1,3})(?:\s?-)?$/;
const [SHORTEST_PAGE, LONGEST_PAGE] = [300, 15_000];

interface Candidate extends Range {
  line: number;
  series: string;
  value: number;
}

export function isPageMark({ text }: Line): boolean {
  return text.length < 120 && PAGE_MARK.test(text);
}

/** The bare numbers that count pages, as opposed to those in a table or over a clause, by their lines' indexes. */
export function findPageNumbers(lines: readonly Line[]): Map<number, Range> {
  const pairs = lines.flatMap((line, i) => pairIn(line, i) ?? []);
  const all = lines.flatMap((line, i) => candidateIn(line, i, lines[i + 1]) ?? []);
  const crowds = (a: Candidate, b?: Candidate): boolean =>
    !!b && b.start === lines[b.line]!.start && Math.abs(a.start - b.start) < SHORTEST_PAGE / 2;
  const pages = all.filter((each, i) => {
    const [line, next] = [lines[each.line]!, lines[each.line + 1]];
    const alone = each.start === line.start;
    if (alone && [lines[each.line - 1], next].some((beside) => beside && isPageMark(beside))) return true;
    if (alone && (!next || next.after === 'page')) return true;
    if (crowds(each, all[i - 1]) || crowds(each, all[i + 1]) || (alone && numbersClause(each, lines))) return false;
    if (alone && line.blanks > 0 && next && next.blanks > 0 && each.value <= 2 + each.start / SHORTEST_PAGE)
      return true;
    return all.slice(Math.max(0, i - 6), i + 7).some((other) => inSequence(each, other));
  });
  return new Map([...pages, ...pairs].map(({ line, start, end }) => [line, { start, end }]));
}

/** The foot of one page and the head of the next, "-2-  3", that a filing's markup left on one line. */
function pairIn({ text, start, blanks }: Line, line: number): Omit<Candidate, 'series' | 'value'> | undefined {
  const [pair, dash, foot, head] = /^(-\s?)?(\d{1,3})(?:\s?-)?\s+(\d{1,3})(?=\s|$)/.exec(text.slice(0, 40)) ?? [];
  const paged = dash !== undefined || (Number(head) === Number(foot) + 1 && text === pair);
  return pair && blanks > 0 && paged ? { line, start, end: start + pair.length } : undefined;
}

/** Where line breaks were lost, a page's number is left at the end of its last paragraph. */
function candidateIn({ text, end }: Line, line: number, next: Line | undefined): Candidate | undefined {
  const tail = text.slice(-30);
  const endsPage = !next || next.blanks > 3 || isPageMark(next);
  const beforeMark = next && isPageMark(next) && LIKE_A_MARKER.exec(text);
  const match = text.length > 100 ? endsPage && AT_END.exec(tail) : (ALONE.exec(text) ?? beforeMark);
  if (!match || ENDS_IN_REFERENCE.test(tail.slice(0, match.index).trimEnd())) return undefined;
  return { line, start: end - match[0].length, end, series: match[1] ?? '', value: Number(match[2]) || 1 };
}

function numbersClause({ line, value }: Candidate, lines: readonly Line[]): boolean {
  const [heading, ...below] = lines.slice(line + 1, line + 4);
  return isHeading(heading?.text ?? '') && below.some(({ text }) => new RegExp(`^${value}\\.0?1\\b`).test(text));
}

function inSequence(a: Candidate, b: Candidate): boolean {
  const distance = Math.abs(a.start - b.start);
  const step = (a.value - b.value) * Math.sign(a.start - b.start);
  return a.series === b.series && step === 1 && distance > SHORTEST_PAGE && distance < LONGEST_PAGE;
}
