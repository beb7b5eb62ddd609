import { sumBy } from 'lodash';
import type { Paragraph } from '../Reading';
import { isListLabel } from './isListLabel';

/** A cell's paragraphs, none of them empty. */
export type Cell = Paragraph[];

/** No cell of data is this long: the table only arranges the page. */
const LONGEST_DATUM = 1500;
const QUOTED_TERM = /^["“‘'][^]{1,100}["”’']:?$/;

/** A row of data is one paragraph. A row that only lays text out gives that text's own paragraphs. */
export function tableParagraphs(table: Cell[][]): Paragraph[] {
  const rows = table.map((cells) => ({ cells, parts: withLabelsJoined(cells.filter(isFilled)) }));
  const split = rows.filter(({ parts }) => parts.length > 1);
  const grid = sumBy(rows, ({ parts }) => (parts.length > 2 ? 1 : parts.length === 2 ? -1 : 0)) > 0;
  const columns = usedColumns(split.map(({ cells }) => cells));
  return rows.flatMap(({ cells, parts }) => {
    if (parts.length < 2) return parts.flat();
    const [term = [], meaning = []] = parts;
    if (parts.length === 2 && !grid && defines(term, meaning))
      return opensList(meaning) ? parts.flat() : joined(term, meaning);
    if (parts.some(holdsPage) || (!grid && parts.some(holdsText))) return parts.flat();
    const kept = cells.filter((cell, column) => (columns ? columns.has(column) : isFilled(cell)));
    return { text: rowText(kept), role: 'row', page: parts[0]?.[0]?.page };
  });
}

function isFilled(cell: Cell): boolean {
  return cell.length > 0;
}

/** The columns that are more than spacers. Unknown where merged cells make the rows differ in length. */
function usedColumns(rows: Cell[][]): Set<number> | undefined {
  if (rows.some((cells) => cells.length !== rows[0]?.length)) return undefined;
  return new Set(rows.flatMap((cells) => cells.flatMap((cell, column) => (isFilled(cell) ? column : []))));
}

/** Puts the numbers that open a row in front of the words beside them. */
function withLabelsJoined(cells: Cell[]): Cell[] {
  const first = cells.findIndex((cell) => cell.length > 1 || !isListLabel(cell[0]?.text ?? ''));
  const [words, ...rest] = cells.slice(first);
  if (first < 1 || !words || !/\p{L}{2}/u.test(words[0]?.text ?? '')) return cells;
  // Beside several short cells, a number is the row's index.
  if (rest.length > 1 || !rest.every(holdsText)) return cells;
  return [joined(cells.slice(0, first).flat(), words), ...rest];
}

function joined(lead: Cell, [first, ...rest]: Cell): Cell {
  const text = [...lead, first].map((paragraph) => paragraph?.text.trim()).join(' ');
  return [{ ...first, text }, ...rest];
}

function defines(term: Cell, meaning: Cell): boolean {
  const name = term[0]?.text.trim() ?? '';
  const opening = meaning[0]?.text.trim() ?? '';
  return (
    term.length === 1 &&
    name.length <= 100 &&
    (QUOTED_TERM.test(name) || /^(?:shall )?(?:means?|ha(?:s|ve) the meaning)\b/i.test(opening))
  );
}

function opensList([first]: Cell): boolean {
  return isListLabel(/^\S*/.exec(first?.text ?? '')?.[0] ?? '');
}

function holdsPage(cell: Cell): boolean {
  return sumBy(cell, ({ text }) => text.length) > LONGEST_DATUM || cell.some(({ role }) => role === 'row');
}

/** Sentences or a block of lines, as opposed to a value. */
function holdsText(cell: Cell): boolean {
  return cell.length > 2 || cell.some(({ text }) => text.length > (/[.;:]["”’)\]]?$/.test(text.trimEnd()) ? 60 : 160));
}

/** Filings give a figure's currency sign and closing bracket cells of their own. */
function rowText(cells: Cell[]): string {
  return cells
    .map((cell) =>
      cell
        .map(({ text }) => text.trim())
        .join(' ')
        .replace(/\s+/g, ' '),
    )
    .join('\t')
    .replace(/(?<=(?:^|\t)[$€£])\t(?=[\d(])|(?<=\d)\t(?=(?:\)|%|\)%|%\))(?:\t|$))/g, '');
}
