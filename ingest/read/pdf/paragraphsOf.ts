import { countBy } from 'lodash';
import type { BlockRole } from '../../text/Layout';
import type { Paragraph } from '../Reading';
import { blocksOf, type Block } from './blocksOf';
import { columnsOf } from './columnsOf';
import { flowOf } from './flowOf';
import { furnitureOf } from './furnitureOf';
import { headOf, Hyphens } from './Hyphens';
import { oldPageNumbers } from './oldPageNumbers';
import type { Page } from './Page';
import { rolesOf } from './rolesOf';
import type { Line } from './Run';
import { bodyTypeOf, leadingOf } from './typography';
import { withoutUnderlining } from './withoutUnderlining';
import { opensWithLabel } from './wording';

/** A paragraph whose line breaks are still in it. */
interface Draft {
  cells: string[][];
  role?: BlockRole;
  page: number;
}

const SINGLE_SPACING = 1.25;

/** The paragraphs of a document's pages, in reading order. */
export function paragraphsOf(pages: readonly Page[]): Paragraph[] {
  const drafts = draftsOf(pages);
  const body = drafts.filter(({ role }) => role !== 'furniture' && role !== 'note');
  const hyphens = new Hyphens(body.flatMap(({ cells }) => cells));
  for (let i = 1; i < body.length; i++) if (body[i]!.page !== body[i - 1]!.page) mendWord(body[i - 1]!, body[i]!);
  return drafts.map(({ cells, role, page }) => ({
    text: cells.map((lines) => hyphens.join(lines)).join('\t'),
    role,
    page,
  }));
}

function draftsOf(pages: readonly Page[]): Draft[] {
  const type = bodyTypeOf(pages.flatMap(({ lines }) => lines));
  const furniture = furnitureOf(pages, type.size);
  const bodies = pages.map(({ lines }, i) => {
    const { header, footer } = furniture[i]!;
    return columnsOf(withoutUnderlining(lines.slice(header.length, lines.length - footer.length)));
  });
  const leading = leadingOf(bodies.flat()) ?? SINGLE_SPACING;
  const flows = bodies.map((columns) => flowOf(columns, leading));
  const numbers = oldPageNumbers(flows.flat());
  const stamps = countBy(pages.flatMap(({ asides }) => asides.map(({ lines }) => stampOf(lines))));

  return pages.flatMap(({ number: page, asides }, i) => {
    const running = (lines: Line[]): Draft[] => lines.map(({ text }) => ({ cells: [[text]], role: 'furniture', page }));
    const drafted = (blocks: Block[]): Draft[] =>
      rolesOf(blocks, type).map((role, j) => ({
        cells: blocks[j]!.map((lines) => lines.map(({ text }) => text)),
        role: numbers.has(blocks[j]!) ? 'furniture' : role,
        page,
      }));
    return [
      ...running(furniture[i]!.header),
      ...drafted(flows[i]!),
      ...asides.flatMap(({ slanted, lines }) =>
        slanted || stamps[stampOf(lines)]! >= Math.max(2, pages.length / 2)
          ? running(lines)
          : drafted(blocksOf(lines, leading)),
      ),
      ...running(furniture[i]!.footer),
    ];
  });
}

function stampOf(lines: Line[]): string {
  return lines.map(({ text }) => text.replace(/\d+/g, '#')).join();
}

/** Brings the rest of a word that a page break cuts back to the page on which it starts. */
function mendWord(before: Draft, after: Draft): void {
  const [upper, lower] = [before.cells.at(-1)!, after.cells[0]!];
  const rest = /^\p{L}\S*/u.exec(lower[0]!)?.[0];
  if (!rest || !headOf(upper.at(-1)!) || opensWithLabel(lower[0]!) || after.cells.length > 1) return;
  upper.push(rest);
  lower[0] = lower[0]!.slice(rest.length).trimStart();
}
