import maxBy from 'lodash/maxBy';
import type { TextReader } from '../Reader';
import { Unreadable } from '../Unreadable';
import { columnsOf, headerScore, keyOf, SEPARATORS } from './columns';
import { inputsOf } from './inputsOf';
import type { RecordOptions } from './RecordOptions';
import { requireColumns } from './requireColumns';
import type { Row } from './Row';
import { tableRows } from './tableRows';

/** A title and notes may stand above the header, within these. */
const OPENING = { characters: 20_000, rows: 30 };

const QUOTE_IT = 'Put each cell in double quotes, and double any quote inside it.';

interface Header {
  separator: string;
  row: number;
  cells: string[];
}

/** CSV and TSV: a header, and one document in each row below it. */
export const readTable: TextReader = (file, options) => {
  const header = headerOf(file.text, options);
  if (!header) return inputsOf(file, [], options);
  const names = header.cells.map((cell) => cell.trim());
  const columns = columnsOf(names, options);
  requireColumns(names.filter(Boolean), columns, options);
  const [text, other] = columns.text;
  if (other && keyOf(other) === keyOf(text!))
    throw new Unreadable(`It has two columns named "${other}".`, 'Rename one of them.');

  const padded = header.cells.length > 1 && header.cells.slice(1).every((cell) => !cell || cell.startsWith(' '));
  const rows = tableRows(file.text, header.separator, padded).flatMap((cells, i): Row | [] => {
    const place = `Row ${i + 1}`;
    if (i <= header.row || cells?.every(isBlank)) return [];
    if (!cells) return { place, problem: 'has a quote that is not closed', remedy: QUOTE_IT };
    // Files that were joined repeat their header.
    if (cells.every((cell, at) => cell.trim() === names[at]) && cells.length === names.length && names.length > 1)
      return [];
    if (!cells.slice(names.length).every(isBlank) || cells.length < Math.min(names.length, 2))
      return {
        place,
        problem: `has ${cells.length} cell${cells.length === 1 ? '' : 's'}, and the header has ${names.length}`,
        remedy: QUOTE_IT,
      };
    return { place, values: new Map(names.map((name, at) => [name, cells[at]])) };
  });
  return inputsOf(file, rows, options);
};

/** The opening row, by any separator, that names the most fields. Failing any, the widest. */
function headerOf(text: string, options: RecordOptions): Header | undefined {
  const candidates = SEPARATORS.flatMap((separator) =>
    tableRows(text.slice(0, OPENING.characters), separator)
      .slice(0, OPENING.rows)
      .flatMap((cells, row) => (cells && !cells.every(isBlank) ? { separator, row, cells } : [])),
  ).sort((a, b) => a.row - b.row);
  const width = ({ cells }: Header): number => cells.filter((cell) => !isBlank(cell)).length;
  return maxBy(candidates, (candidate) => {
    const { cells, row, separator } = candidate;
    const fields = headerScore(cells, options);
    // Below a row as wide as its own, a lone "Contract" or "Article" is a value.
    const isValue =
      fields === 1 &&
      width(candidate) > 1 &&
      candidates.some((above) => above.separator === separator && above.row < row && width(above) >= width(candidate));
    return (isValue ? 0 : fields * 1000) + width(candidate) / (row + 1);
  });
}

function isBlank(cell: string): boolean {
  return !/\S/.test(cell);
}
