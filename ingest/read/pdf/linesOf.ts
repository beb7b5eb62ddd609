import { maxBy } from 'lodash';
import type { Line, Run } from './Run';

/** A gap of this many ems is more than a space: a tab, a gutter, or the edge of a cell. */
export const WIDE_GAP = 0.8;
/** More than two typed spaces. */
const TYPED_GAP = 1.5;

/** Sorts runs into lines from top to bottom, and joins those that only a space parts. */
export function linesOf(runs: readonly Run[]): Line[] {
  const rows: Run[][] = [];
  let largest: Run | undefined;
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const top = rows.at(-1)?.[0];
    // A large heading in one column is level with two lines of the next, which must stay two.
    if (top && isLevel(largest!, run) && run.baseline - top.baseline < 0.7 * Math.max(top.size, run.size)) {
      rows.at(-1)!.push(run);
      if (run.size > largest!.size) largest = run;
    } else rows.push([(largest = run)]);
  }
  return rows.map((row) => lineOf(joined(row.sort((a, b) => a.left - b.left))));
}

export function lineOf(runs: Run[]): Line {
  const { baseline, size } = maxBy(runs, (run) => run.text.length)!;
  return {
    runs,
    text: runs.map((run) => run.text).join(' '),
    left: runs[0]!.left,
    right: maxBy(runs, (run) => run.right)!.right,
    baseline,
    size,
    bold: runs.every((run) => run.bold || !/\p{L}{4}/u.test(run.text)) && runs.some((run) => run.bold),
  };
}

function isLevel(upper: Run, lower: Run): boolean {
  const [small, large] = [Math.min(upper.size, lower.size), Math.max(upper.size, lower.size)];
  return lower.baseline - upper.baseline <= Math.min(0.5 * large, 0.8 * small);
}

function joined(row: Run[]): Run[] {
  const runs: Run[] = [];
  let [before, longest] = [undefined as Run | undefined, 0];
  for (const next of row) {
    const run = runs.at(-1);
    // Bold is sometimes faked by drawing a word twice, a hair apart.
    if (
      run &&
      before?.text === next.text &&
      next.left - before.left < Math.min(0.2 * next.size, (next.right - next.left) / 2)
    )
      continue;
    before = next;
    if (!run || next.left - run.right >= (next.typed ? TYPED_GAP : WIDE_GAP) * Math.max(run.size, next.size)) {
      runs.push({ ...next });
      longest = next.text.length;
      continue;
    }
    if (next.text.length > longest) [longest, run.size, run.baseline] = [next.text.length, next.size, next.baseline];
    run.text += ` ${next.text}`;
    run.right = Math.max(run.right, next.right);
    run.bold &&= next.bold;
    run.first = Math.min(run.first, next.first);
    run.last = Math.max(run.last, next.last);
  }
  return runs;
}
