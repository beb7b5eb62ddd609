import maxBy from 'lodash/maxBy';
import { Unreadable } from '../Unreadable';
import { isDoubtful, type Columns } from './columns';
import { FIELDS, type RecordOptions } from './RecordOptions';
import type { Row } from './Row';

const NAMES_SHOWN = 12;

/** Refuses a file that lacks a column which was named, or in which the text column is missing or in doubt. */
export function requireColumns(names: string[], columns: Columns, options: RecordOptions, rows: Row[] = []): void {
  const missing = FIELDS.find(
    (field) => columns[field].length === 0 && (field === 'text' || options[`${field}Column`]),
  );
  if (!missing) return options.textColumn === undefined ? requireLongest(names, columns, rows) : undefined;
  const given = options[`${missing}Column`];
  const shown = names.slice(0, NAMES_SHOWN).map((name) => `"${name.slice(0, 40)}"`);
  throw new Unreadable(
    `It has no ${given ? `column "${given}"` : 'text column'}. Its columns are ${shown.join(', ')}${names.length > NAMES_SHOWN ? ' and more' : ''}.`,
    `Name the one that holds each record's ${missing} with --${missing}-column.`,
  );
}

function requireLongest(names: string[], { text: [text = ''], ...others }: Columns, rows: Row[]): void {
  if (!isDoubtful(text)) return;
  const lengths = new Map<string, number>();
  for (const row of rows)
    for (const [name, value] of 'values' in row ? row.values : [])
      if (typeof value === 'string' && value.includes(' ')) lengths.set(name, (lengths.get(name) ?? 0) + value.length);
  const taken = Object.values(others).flat();
  const longest = maxBy(
    names.filter((name) => !taken.includes(name)),
    (name) => lengths.get(name) ?? 0,
  )!;
  if ((lengths.get(longest) ?? 0) > 2 * (lengths.get(text) ?? 0))
    throw new Unreadable(
      `Its text could be in "${text}" or in "${longest.slice(0, 40)}".`,
      'Say which with --text-column.',
    );
}
