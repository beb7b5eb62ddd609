import { cellsOf, MOST_CELLS } from './cellsOf';
import { continues, type Setting } from './continues';
import { lineOf } from './linesOf';
import type { Line } from './Run';
import { couldEnd, opensInLowerCase, opensWithLabel } from './wording';
import { wrappedRows } from './wrappedRows';

/** The lines of each cell of a table's row. A paragraph has one cell. */
export type Block = Line[][];

/** In ems. */
const LEAST_MEASURE = 24;

/** The paragraphs and rows in a stretch of lines that is read from top to bottom. */
export function blocksOf(lines: Line[], leading: number): Block[] {
  // Short lines that never wrap, like an address, do not show where the margin is.
  const wraps = lines.some(({ text }) => opensInLowerCase(text));
  const setting = {
    leading,
    margin: Math.max(marginOf(lines), wraps ? 0 : lines[0]!.left + LEAST_MEASURE * lines[0]!.size),
  };
  const rows = new Map(wrappedRows(lines, leading).map((row) => [row.from, row]));
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (let i = 0; i < lines.length; i++) {
    const [line, row] = [lines[i]!, rows.get(i)];
    if (row) {
      for (const block of rowBlocks(row.cells, leading)) blocks.push(block);
      [open, i] = [undefined, row.to - 1];
      continue;
    }
    const cells = cellsOf(line, [lines[i - 1], lines[i + 1]], setting.margin);
    if (!open || !extend(open, line, cells, setting)) blocks.push((open = cells.map((cell) => [cell])));
  }
  return blocks;
}

/** A few lines may overshoot the margin, as in a typed filing. */
export function marginOf(lines: readonly Line[]): number {
  const rights = lines.map(({ right }) => right).sort((a, b) => b - a);
  return rights[Math.floor(rights.length / 15)]!;
}

/** Adds a line to the block if it belongs there. */
function extend(block: Block, line: Line, cells: Line[], setting: Setting): boolean {
  const [first] = block as [Line[]];
  if (block.length === 1) {
    const sentence = opensInLowerCase(line.text) && !couldEnd(first.at(-1)!.text);
    return (cells.length === 1 || sentence) && continues(first, line, setting) && first.push(line) > 0;
  }
  if (block.length > MOST_CELLS) return false;
  const places = cells.map(({ left, right }) => {
    const place = block.findLastIndex((cell, i) => i === 0 || left > block[i - 1]![0]!.right);
    return right < (block[place + 1]?.[0]!.left ?? Infinity) ? place : -1;
  });
  if (places.includes(-1)) {
    // A line that runs under the gap shows that it was only a tab within a paragraph.
    if (cells.length > 1 || block.some((cell) => cell.length > 1)) return false;
    const whole = [lineOf(block.flatMap((cell) => cell[0]!.runs))];
    return continues(whole, line, setting) && block.splice(0, block.length, [...whole, line]).length > 0;
  }
  const wraps = cells.every((cell, i) => {
    const above = block[places[i]!]!;
    const last = above.at(-1)!;
    if (cell.baseline - last.baseline > 1.2 * setting.leading * cell.size || opensWithLabel(cell.text)) return false;
    if (places[i] === block.length - 1 && continues(above, cell, setting))
      return places[0]! > 0 || opensInLowerCase(cell.text);
    return places[0]! > 0
      ? !couldEnd(last.text) || places[i]! < block.length - 1
      : cells.length > 1 && places[i]! < block.length - 1;
  });
  if (!wraps || (places[0] === 0 && !cells.some(({ text }) => opensInLowerCase(text) && text.includes(' '))))
    return false;
  for (const [i, cell] of cells.entries()) block[places[i]!]!.push(cell);
  return true;
}

/** A cell may hold whole clauses. Those stay paragraphs of their own, or their numbers would be buried in a row. */
function rowBlocks(cells: Line[][], leading: number): Block[] {
  const blocks: Block[] = [[]];
  for (const cell of cells) {
    const setting = { leading, margin: marginOf(cell) };
    const paragraphs: Line[][] = [];
    for (const line of cell) {
      const lines = paragraphs.at(-1);
      const short = cell.length <= 4 && lines && !opensWithLabel(line.text) && !couldEnd(lines.at(-1)!.text);
      if (lines && (short || continues(lines, line, setting))) lines.push(line);
      else paragraphs.push([line]);
    }
    blocks.at(-1)!.push(paragraphs[0]!);
    for (const lines of paragraphs.slice(1)) blocks.push([lines]);
    if (paragraphs.length > 1) blocks.push([]);
  }
  return blocks.filter((block) => block.length > 0);
}
