import { intersectionBy, maxBy, minBy, sumBy } from 'lodash';
import { linesOf, WIDE_GAP } from './linesOf';
import type { Line, Run } from './Run';
import { couldEnd, isLabel, opensField, opensInLowerCase } from './wording';

/** A strip of white that runs down through the lines from `from` up to `to`. */
interface Gutter {
  left: number;
  right: number;
  from: number;
  to: number;
}

const MOST_GUTTERS = 24;
const MOST_DEPTH = 4;

/** Cuts lines into stretches that are each read from top to bottom, in reading order. Tables stay whole. */
export function columnsOf(lines: Line[], depth = 0): Line[][] {
  const taken: { gutter: Gutter; sides: Line[][] }[] = [];
  const gutters = depth < MOST_DEPTH ? guttersOf(lines).sort((a, b) => b.to - b.from - (a.to - a.from)) : [];
  for (const found of gutters.slice(0, MOST_GUTTERS)) {
    const gutter = trimmed(lines, found);
    if (taken.some((other) => other.gutter.from < gutter.to && gutter.from < other.gutter.to)) continue;
    const runs = lines.slice(gutter.from, gutter.to).flatMap((line) => line.runs);
    const sides = [true, false].map((left) => linesOf(runs.filter((run) => run.left < gutter.left === left)));
    if (areSignatures(sides) || areColumns(sides[0]!, sides[1]!)) taken.push({ gutter, sides });
  }
  const stretches: Line[][] = [];
  let next = 0;
  for (const { gutter, sides } of taken.sort((a, b) => a.gutter.from - b.gutter.from)) {
    stretches.push(lines.slice(next, gutter.from), ...sides.flatMap((side) => columnsOf(side, depth + 1)));
    next = gutter.to;
  }
  return [...stretches, lines.slice(next)].filter((stretch) => stretch.length > 0);
}

function guttersOf(lines: Line[]): Gutter[] {
  const gutters: Gutter[] = [];
  let open: Gutter[] = [];
  for (const [i, line] of lines.entries()) {
    open = open.filter((gutter) => narrow(gutter, line) && ++gutter.to);
    // Where two columns' baselines differ no line holds both, so the line above is looked at too.
    const both = [...(lines[i - 1]?.runs ?? []), ...line.runs].sort((a, b) => a.left - b.left);
    for (const runs of line.runs.length > 1 ? [line.runs] : [both]) {
      for (
        let j = 1, left = runs[0]!.right;
        j < runs.length && open.length < MOST_GUTTERS;
        left = Math.max(left, runs[j++]!.right)
      ) {
        const gutter = { left, right: runs[j]!.left, from: i, to: i + 1 };
        if (gutter.right - left < WIDE_GAP * line.size || left - runs[0]!.left < 2 * line.size) continue;
        if (open.some((other) => other.left < gutter.right && gutter.left < other.right)) continue;
        while (gutter.from > Math.max(0, i - 200) && narrow(gutter, lines[gutter.from - 1]!)) gutter.from--;
        open.push(gutter);
        gutters.push(gutter);
      }
    }
  }
  return gutters.filter(({ from, to }) => to - from > 1);
}

/** Narrows a gutter to pass a line, unless the line blocks it. */
function narrow(gutter: Gutter, { runs, size }: Line): boolean {
  let { left, right } = gutter;
  for (const run of runs) {
    if (run.right <= left || run.left >= right) continue;
    if (run.left <= left || (run.right < right && run.left - left < right - run.right)) left = run.right;
    else right = run.left;
  }
  if (right - left < WIDE_GAP * size) return false;
  Object.assign(gutter, { left, right });
  return true;
}

/** Leaves out the lines above the right side's first: they may be the end of a paragraph that spans the page. */
function trimmed(lines: Line[], gutter: Gutter): Gutter {
  let { from } = gutter;
  while (
    from < gutter.to - 2 &&
    lines[from]!.right <= gutter.left &&
    lines[from + 1]!.baseline - lines[from]!.baseline > lines[from]!.size
  )
    from++;
  return { ...gutter, from: from > 0 && gutter.from > 0 ? from : gutter.from };
}

function areSignatures(sides: Line[][]): boolean {
  return sides.every((side) => side.filter(({ text }) => opensField(text)).length >= 2);
}

function areColumns(left: Line[], right: Line[]): boolean {
  if (left.length < 3 || right.length === 0 || right.at(-1)!.baseline < left[0]!.baseline - left[0]!.size / 2)
    return false;
  const { size } = left[0]!;
  if (widthOf(left) < Math.max(9 * size, 0.4 * widthOf(right))) return false;
  const [lefts, rights] = [left, right].map((side) => side.flatMap((line) => line.runs)) as [Run[], Run[]];
  if (crossingsOf(lefts, rights) <= 1 + left.length / 20 && !(lefts[0]!.first > rights[0]!.first)) {
    const rows = left.filter(({ runs }) => runs.length > 1 && !isLabel(runs[0]!.text));
    return isProse(left) || (right.length > 1 && rows.length < left.length / 2);
  }
  // The file draws straight across the page, so only the shape can tell. A table's cells start level with each other.
  if (!isProse(left) || !isProse(right)) return false;
  const [ours, theirs] = [openingsOf(left), openingsOf(right)];
  const level = intersectionBy(ours, theirs, ({ baseline }) => Math.round(baseline));
  return level.length < Math.max(1, 0.7 * Math.min(ours.length, theirs.length));
}

function widthOf(lines: Line[]): number {
  return maxBy(lines, 'right')!.right - minBy(lines, 'left')!.left;
}

/** How often the drawing passes from one side to the other. */
function crossingsOf(left: Run[], right: Run[]): number {
  const onLeft = new Set(left);
  const drawn = [...left, ...right].filter((run) => run.first >= 0).sort((a, b) => a.first - b.first);
  return sumBy(drawn.map((run, i) => Number(i > 0 && onLeft.has(run) !== onLeft.has(drawn[i - 1]!))));
}

function isProse(lines: Line[]): boolean {
  return (
    lines.filter((line, i) => i > 0 && opensInLowerCase(line.text) && lines[i - 1]!.text.length > 20).length >=
    Math.max(2, 0.3 * lines.length)
  );
}

function openingsOf(lines: Line[]): Line[] {
  return lines.filter((line, i) => i > 0 && couldEnd(lines[i - 1]!.text) && !opensInLowerCase(line.text));
}
