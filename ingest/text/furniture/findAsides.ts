import type { Layout } from '../Layout';
import { linesOf } from '../lines';
import { finderOf } from '../Range';
import type { Aside } from './Aside';
import { findGluedLines } from './gluedLines';
import { findPageNumbers, isPageMark } from './pageNumbers';
import { findRunningLines } from './runningLines';

const RULE = /^(?=.{3})(?:[-=_*~|:\s]|<\/?(?:TABLE|CAPTION|S|C|FN|TEXT|DOCUMENT)>)+$/i;
const PAGE_GAP = 5;
const WIDEST_WRAP = 250;

/** Page furniture and notes, in reading order: those that the reader saw, and those that the text itself shows. */
export function findAsides(text: string, layout?: Layout): Aside[] {
  const blockAt = finderOf(layout?.blocks ?? []);
  const seen = (layout?.blocks ?? []).flatMap(({ start, end, role }): Aside[] =>
    role === 'furniture' || role === 'note' ? [{ start, end, kind: role === 'note' ? role : 'page' }] : [],
  );
  const lines = linesOf(text).filter(({ start }) => !blockAt(start));
  const numbers = findPageNumbers(lines);
  const marks = lines.map(isPageMark);
  const gapsArePages = !layout && lines.filter(({ blanks }) => blanks >= PAGE_GAP).length < lines.length / 4;
  const opensPage = lines.map(({ after, blanks }) => after === 'page' || (gapsArePages && blanks >= PAGE_GAP));
  const running = findRunningLines(lines, (i) => marks[i]! || numbers.has(i) || opensPage[i]!);

  const shown: Aside[] = [];
  const rest = lines.flatMap((line, i) => {
    const number = numbers.get(i);
    const kind =
      marks[i] || number ? 'page' : line.text.length < 1000 && RULE.test(line.text) ? 'rule' : running.get(i);
    if (!kind) return [{ line, i }];
    const { start, end } = number ?? line;
    shown.push({ start, end, kind });
    const words = text.slice(line.start, start).trimEnd();
    return words ? [{ line: { ...line, text: words, end: line.start + words.length }, i }] : [];
  });
  const isFirst = rest.map(({ i }, n) => opensPage.slice((rest[n - 1]?.i ?? 0) + 1, i + 1).includes(true));
  const long = (edge: number): typeof lines =>
    rest.filter(({ line }, n) => isFirst[n + edge] && line.text.length > WIDEST_WRAP).map(({ line }) => line);

  let reached = 0;
  return [...seen, ...shown, ...findGluedLines(long(0), long(1))]
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => start >= reached && (reached = end));
}
