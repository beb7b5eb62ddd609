import { lineOf } from './linesOf';
import type { Line, Run } from './Run';
import { isLabel } from './wording';

const MOST_CELLS = 50;

/** Cuts a line at the gaps that part a table's cells, and not at those after a number or in justified text. */
export function cellsOf(line: Line, neighbours: readonly (Line | undefined)[]): Line[] {
  const { runs, size } = line;
  if (runs.length === 1) return [line];
  const others = neighbours.flatMap((other) => other?.runs.slice(1, MOST_CELLS) ?? []);
  const gaps = runs.map((run, i) => (i > 0 ? (run.left - runs[i - 1]!.right) / size : 0));
  const justified =
    runs.length > 2 &&
    runs.every(({ text }, i) => !text.includes(' ') && (i < 2 || Math.abs(gaps[i]! - gaps.at(-1)!) < 0.1));
  const cells: Run[][] = [];
  for (const [i, run] of runs.entries()) {
    const cell = cells.at(-1);
    const aligned = others.some((other) => isAligned(run, other));
    const least = run.typed
      ? aligned && /\d/.test(run.text[0]!)
        ? 0
        : aligned
          ? 2
          : 4
      : aligned
        ? justified
          ? 1.3
          : 0
        : justified
          ? Infinity
          : 2.5;
    if (cell && (gaps[i]! < least || hangsBeside(cell, run, cells.length === 1))) cell.push(run);
    else cells.push([run]);
  }
  return cells.map(lineOf);
}

/** Words line up on the left, and figures on the right. */
function isAligned(run: Run, other: Run): boolean {
  const near = 0.1 * run.size;
  return Math.abs(other.left - run.left) < near || (Math.abs(other.right - run.right) < near && isFigure(run));
}

function hangsBeside(cell: Run[], next: Run, first: boolean): boolean {
  const { text } = cell.at(-1)!;
  if (/^[$€£]$/.test(text)) return true;
  if (cell.length > 3 || !cell.every((run) => isLabel(run.text))) return false;
  return first ? !isFigure(next) : next.text.length > 20;
}

function isFigure({ text }: Run): boolean {
  return text.length < 20 && /\d/.test(text) && !/\p{L}/u.test(text);
}
