import { max, min } from 'lodash';
import { MOST_CELLS } from './cellsOf';
import { linesOf, WIDE_GAP } from './linesOf';
import type { Line, Run } from './Run';
import { isLabel } from './wording';

/** A row of a table that takes the lines from `from` up to `to`. */
export interface WrappedRow {
  from: number;
  to: number;
  cells: Line[][];
}

/**
 * Finds the rows whose cells take several lines. A file draws such a row cell by cell, so it shows
 * wherever the drawing goes back up the page and to the right.
 */
export function wrappedRows(lines: readonly Line[], leading: number): WrappedRow[] {
  const drawn = lines
    .flatMap(({ runs }, line) => runs.map((run) => ({ run, line })))
    .filter(({ run }) => run.first >= 0)
    .sort((a, b) => a.run.first - b.run.first);
  const climbs = drawn.flatMap(({ run, line }, i) => {
    const before = drawn[i - 1];
    if (!before || run.left < before.run.right || line === before.line) return [];
    // A cell that is centred in its row starts lower than the last, by less than a line.
    if (line > before.line && run.baseline - before.run.baseline > 0.8 * run.size) return [];
    return { from: Math.min(line, before.line), to: Math.max(line, before.line) + 1 };
  });
  const spans: { from: number; to: number }[] = [];
  for (const climb of climbs.sort((a, b) => a.from - b.from)) {
    const span = spans.at(-1);
    if (span && climb.from < span.to) span.to = Math.max(span.to, climb.to);
    else spans.push(climb);
  }

  const rows: WrappedRow[] = [];
  for (const [i, span] of spans.entries()) {
    let { from, to } = span;
    const cells = stripsOf(lines.slice(from, to).flatMap(({ runs }) => runs));
    if (cells.length < 2) continue;
    const near = (upper: Line, lower: Line): boolean => lower.baseline - upper.baseline < 1.2 * leading * lower.size;
    const [first, last] = [cells[0]!, cells.at(-1)!];
    const [firstEdge, lastEdge] = [cells[1]![0]!.left, max(cells.at(-2)!.map((run) => run.right))!];
    const centred = lines[from]!.runs.length === 1 && lines[from]!.right < firstEdge;
    for (
      ;
      centred &&
      from > (rows.at(-1)?.to ?? 0) &&
      lines[from - 1]!.right < firstEdge &&
      near(lines[from - 1]!, lines[from]!);
      from--
    )
      first.push(...lines[from - 1]!.runs);
    for (
      ;
      to < (spans[i + 1]?.from ?? lines.length) && lines[to]!.left > lastEdge && near(lines[to - 1]!, lines[to]!);
      to++
    )
      last.push(...lines[to]!.runs);
    rows.push({ from, to, cells: cells.map(linesOf) });
  }
  return rows;
}

/** Groups runs by the strips of white that run between them from top to bottom. A number stays with its text. */
function stripsOf(runs: Run[]): Run[][] {
  const strips: Run[][] = [];
  let [right, labels] = [-Infinity, false];
  for (const run of runs.sort((a, b) => a.left - b.left)) {
    if (run.left - right > (WIDE_GAP / 2) * run.size && !labels) {
      strips.push([]);
      labels = true;
    }
    strips.at(-1)!.push(run);
    labels &&= isLabel(run.text) && (strips.length === 1 || !/^[\d.]+$/.test(run.text));
    right = Math.max(right, run.right);
  }
  // Justified lines leave strips within a cell, and the drawing goes to and fro across those.
  if (strips.length > MOST_CELLS) return [];
  const cells: Run[][] = [];
  for (let strip of strips) {
    while (cells.length > 0 && isInterleaved(cells.at(-1)!, strip)) strip = cells.pop()!.concat(strip);
    cells.push(strip);
  }
  return cells;
}

function isInterleaved(one: Run[], other: Run[]): boolean {
  const [ones, others] = [one, other].map((runs) => runs.map(({ first }) => first));
  return max(ones)! > min(others)! && max(others)! > min(ones)!;
}
