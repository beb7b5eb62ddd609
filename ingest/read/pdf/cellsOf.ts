import { lineOf } from './linesOf';
import type { Line, Run } from './Run';
import { isLabel } from './wording';

/** Cuts a line at the gaps that part a table's cells, and not at those after a number or in justified text. */
export function cellsOf(line: Line, neighbours: readonly (Line | undefined)[]): Line[] {
  const { runs, size } = line;
  if (runs.length === 1) return [line];
  const others = neighbours.flatMap((other) => other?.runs.slice(1, 50) ?? []);
  const gaps = runs.map((run, i) => (i > 0 ? run.left - runs[i - 1]!.right : 0));
  const justified =
    runs.length > 2 &&
    runs.every((run, i) => !run.text.includes(' ') && (i < 2 || Math.abs(gaps[i]! - gaps.at(-1)!) < 0.1 * size));
  const cells: Run[][] = [];
  for (const [i, run] of runs.entries()) {
    const cell = cells.at(-1);
    const hanging =
      cell?.length === 1 &&
      isLabel(cell[0]!.text) &&
      (cells.length === 1
        ? !/^[\d$€£(]/.test(run.text) || (isLabel(run.text) && /^\(/.test(run.text))
        : run.text.length > 20);
    const aligned = others.some(
      (other) =>
        Math.abs(other.left - run.left) < 0.1 * size ||
        (Math.abs(other.right - run.right) < 0.1 * size && /\d/.test(run.text) && run.text.length < 16),
    );
    const parted = aligned
      ? gaps[i]! > 1.3 * size || runs.length < 4 || (!justified && gaps[i]! > size)
      : !justified && gaps[i]! > 2.5 * size;
    if (cell && (hanging || !parted || /^[$€£]$/.test(cell.at(-1)!.text))) cell.push(run);
    else cells.push([run]);
  }
  return cells.map(lineOf);
}
