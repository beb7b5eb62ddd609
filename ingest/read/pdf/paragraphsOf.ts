import { countBy, sumBy } from 'lodash';
import type { BlockRole } from '../../text/Layout';
import type { Paragraph } from '../Reading';
import { blocksOf, marginOf, type Block } from './blocksOf';
import { columnsOf } from './columnsOf';
import { furnitureOf } from './furnitureOf';
import { headOf, Hyphens } from './Hyphens';
import type { Page } from './Page';
import type { Line } from './Run';
import { bodyTypeOf, leadingOf, type BodyType } from './typography';
import { withoutUnderlining } from './withoutUnderlining';
import { couldEnd, opensInLowerCase, opensWithLabel } from './wording';

/** A paragraph whose line breaks are still in it. */
interface Draft {
  cells: string[][];
  role?: BlockRole;
  page: number;
}

/** The paragraphs of a document's pages, in reading order. */
export function paragraphsOf(pages: readonly Page[]): Paragraph[] {
  const type = bodyTypeOf(pages.flatMap(({ lines }) => lines));
  const furniture = furnitureOf(pages, type.size);
  const bodies = pages.map(({ lines }, i) => {
    const { header, footer } = furniture[i]!;
    return columnsOf(withoutUnderlining(lines.slice(header.length, lines.length - footer.length)));
  });
  const usual = leadingOf(bodies.flat()) ?? 1.25;
  const stamps = countBy(pages.flatMap(({ asides }) => asides.map(({ lines }) => stampOf(lines))));

  const drafts = pages.flatMap(({ number: page, asides }, i): Draft[] => {
    const draft = (block: Block, role?: BlockRole): Draft => ({
      cells: block.map((lines) => lines.map(({ text }) => text)),
      role,
      page,
    });
    const running = (lines: Line[]): Draft[] => lines.map((line) => draft([[line]], 'furniture'));
    const blocks = flowOf(bodies[i]!, usual);
    const notes = blocks.findLastIndex((block) => block[0]![0]!.size > 0.9 * type.size) + 1;
    const firstNote =
      notes > 0
        ? blocks.findIndex((block, j) => j >= notes && /^(?:[⁰¹²³⁴-⁹]|\d{1,2} ?\p{Lu})/u.test(block[0]![0]!.text))
        : -1;
    return [
      ...running(furniture[i]!.header),
      ...blocks.map((block, j) =>
        draft(block, firstNote === notes && j >= notes && block.length === 1 ? 'note' : roleOf(block, type)),
      ),
      ...asides.flatMap(({ slanted, lines }) =>
        slanted || stamps[stampOf(lines)]! >= Math.max(2, pages.length / 2)
          ? running(lines)
          : blocksOf(lines, usual).map((block) => draft(block, roleOf(block, type))),
      ),
      ...running(furniture[i]!.footer),
    ];
  });

  const body = drafts.filter(({ role }) => role !== 'furniture' && role !== 'note');
  const hyphens = new Hyphens(body.flatMap(({ cells }) => cells));
  for (let i = 1; i < body.length; i++) if (body[i]!.page !== body[i - 1]!.page) mendWord(body[i - 1]!, body[i]!);
  return drafts.map(({ cells, role, page }) => ({
    text: cells.map((lines) => hyphens.join(lines)).join('\t'),
    role,
    page,
  }));
}

function stampOf(lines: Line[]): string {
  return lines.map(({ text }) => text.replace(/\d+/g, '#')).join();
}

/** The blocks of a page's columns, with each paragraph that runs from one column into the next made whole. */
function flowOf(columns: Line[][], usual: number): Block[] {
  const flow: Block[] = [];
  for (const [i, lines] of columns.entries()) {
    const blocks = blocksOf(lines, leadingOf([lines]) ?? usual);
    const [before, after] = [flow.at(-1), blocks[0]!];
    if (before?.length === 1 && after.length === 1) {
      const [last, next] = [before[0]!.at(-1)!, after[0]![0]!];
      const full = marginOf(columns[i - 1]!) - last.right < next.runs[0]!.firstRight - next.left + last.size;
      const alike = Math.abs(last.size - next.size) < 0.1 * next.size && !opensWithLabel(next.text);
      if (
        alike &&
        full &&
        (opensInLowerCase(next.text) ||
          (before[0]!.length > 1 && last.text.length > 25 && !couldEnd(last.text) && !next.bold))
      )
        before[0] = before[0]!.concat(blocks.shift()![0]!);
    }
    for (const block of blocks) flow.push(block);
  }
  return flow;
}

function roleOf(block: Block, body: BodyType): BlockRole | undefined {
  if (block.length > 1) return 'row';
  const lines = block[0]!;
  if (lines.length > 3 || sumBy(lines, ({ text }) => text.length) > 120 || !/\p{L}{3}/u.test(lines[0]!.text))
    return undefined;
  if (lines.every(({ size }) => size > 1.18 * body.size) && !couldEnd(lines.at(-1)!.text)) return 'heading';
  const words = sumBy(lines, ({ text }) => text.split(' ').length);
  const sentence = /[,;:]$/.test(lines.at(-1)!.text) || (couldEnd(lines.at(-1)!.text) && words > 7);
  return !body.bold && lines.every(({ bold }) => bold) && !sentence ? 'heading' : undefined;
}

/** Brings the rest of a word that a page break cuts back to the page on which it starts. */
function mendWord(before: Draft, after: Draft): void {
  const [upper, lower] = [before.cells.at(-1)!, after.cells[0]!];
  const rest = /^\p{L}\S*/u.exec(lower[0]!)?.[0];
  if (!rest || !headOf(upper.at(-1)!) || opensWithLabel(lower[0]!) || after.cells.length > 1) return;
  upper.push(rest);
  lower[0] = lower[0]!.slice(rest.length).trimStart();
}
