import { blocksOf, marginOf, type Block } from './blocksOf';
import type { Line } from './Run';
import { leadingOf } from './typography';
import { couldEnd, opensInLowerCase, opensWithLabel } from './wording';

/** The blocks of a page's columns, with each paragraph that runs from one column into the next made whole. */
export function flowOf(columns: readonly Line[][], usualLeading: number): Block[] {
  const flow: Block[] = [];
  for (const [i, lines] of columns.entries()) {
    const blocks = blocksOf(lines, leadingOf([lines]) ?? usualLeading);
    const before = flow.at(-1);
    if (before?.length === 1 && blocks[0]!.length === 1 && runsOn(before[0]!, lines[0]!, marginOf(columns[i - 1]!)))
      before[0] = before[0]!.concat(blocks.shift()![0]!);
    for (const block of blocks) flow.push(block);
  }
  return flow;
}

function runsOn(lines: Line[], next: Line, margin: number): boolean {
  const last = lines.at(-1)!;
  const full = margin - last.right < next.runs[0]!.firstRight - next.left + last.size;
  if (!full || Math.abs(last.size - next.size) > 0.1 * next.size || opensWithLabel(next.text)) return false;
  return (
    opensInLowerCase(next.text) ||
    ((lines.length > 1 || !last.bold) && last.text.length > 15 && !couldEnd(last.text) && !next.bold)
  );
}
