import { lineOf } from './linesOf';
import type { Line, Run } from './Run';
import { isLabel, opensWithLabel } from './wording';

/** Wider rows are not compared cell by cell, which keeps the time linear. */
export const MOST_CELLS = 50;

/** Cuts a line at the gaps that part a table's cells, and not at those after a number or in justified text. */
export function cellsOf(line: Line, neighbours: readonly (Line | undefined)[], margin: number): Line[] {
  const { runs, size } = line;
  if (runs.length === 1) return [line];
  const others = neighbours.flatMap((other) => other?.runs.slice(1, MOST_CELLS) ?? []);
  const aligned = runs.map((run) => others.some((other) => isAligned(run, other)));
  const flush = [margin, ...neighbours.map((other) => other?.right ?? 0)].some(
    (right) => Math.abs(right - line.right) < size / 4,
  );
  if (flush && isSpread(runs) && !aligned.slice(1).every(Boolean)) return [line];

  const cells: Run[][] = [];
  for (const [i, run] of runs.entries()) {
    const cell = cells.at(-1);
    const near = cell && run.left - runs[i - 1]!.right < leastGap(run, aligned[i]!) * size;
    if (cell && (near || hangsBeside(cell, run, cells.length === 1))) cell.push(run);
    else cells.push([run]);
  }
  return cells.map(lineOf);
}

/** Whether these are single words, spread evenly to fill a line. */
function isSpread(runs: Run[]): boolean {
  const words = isLabel(runs[0]!.text) ? runs.slice(1) : runs;
  const gaps = words.slice(1).map((run, i) => run.left - words[i]!.right);
  if (gaps.length === 1 && (gaps[0]! > 12 * runs[0]!.size || isFigure(words[1]!) || words[0]!.text.endsWith(':')))
    return false;
  return (
    words.every(({ text }, i) => !text.includes(' ') || (i === 0 && opensWithLabel(text))) &&
    gaps.every((gap) => Math.abs(gap - gaps[0]!) < 0.2 * runs[0]!.size)
  );
}

/** The narrowest gap before a cell, in ems. Typed text is justified with up to six spaces. */
function leastGap(run: Run, aligned: boolean): number {
  if (!run.typed) return aligned ? 0 : 2.5;
  return aligned ? (isFigure(run) ? 0 : 2) : 4;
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
