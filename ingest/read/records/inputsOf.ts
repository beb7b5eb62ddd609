import { digest } from '../../../graph/ids';
import { isFailure, type Failure, type Input } from '../../Input';
import type { TextFile } from '../Reader';
import { Unreadable } from '../Unreadable';
import { columnsOf, keyOf, type Columns } from './columns';
import { recordDates } from './recordDates';
import type { Field, RecordOptions } from './RecordOptions';
import { requireColumns } from './requireColumns';
import type { Row } from './Row';

type Fields = Record<Exclude<Field, 'text'>, string | null> & { text: string; warnings: string[] };

/** Each row is one document, and a bad row fails alone. */
export function inputsOf(file: TextFile, rows: Row[], options: RecordOptions): (Input | Failure)[] {
  if (rows.length === 0) throw new Unreadable('It has no records.', 'Leave it out, or save it again with its text.');
  const names = new Set<string>();
  for (const row of rows) if ('values' in row) for (const name of row.values.keys()) names.add(name);
  const columns = columnsOf([...names], options);
  if (names.size > 0) requireColumns([...names], columns, options, rows);

  const records = rows.map((row, i) => fieldsOf(row, columns, `${file.source}#${i + 1}`));
  const good = records.filter((record): record is Fields => !isFailure(record));
  const [first] = records;
  if (good.length === 0 && rows.length > 1 && isFailure(first!))
    throw new Unreadable(`None of its ${rows.length} records can be read. ${first.cause}`, first.remedy);

  const dates = good.map(({ date }) => date);
  recordDates(dates, options.dateOrder).forEach((date, i) => (good[i]!.date = date));
  // A column such as "link" or "contract id" was only guessed to name its record, and does not if it repeats.
  const [byId, byUrl] = (['id', 'url'] as const).map((field) => {
    const values = good.flatMap((record) => record[field] ?? []);
    const certain = options[`${field}Column`] !== undefined || keyOf(columns[field][0] ?? '') === field;
    return certain || new Set(values).size === values.length;
  });
  return records.map((record, i) => {
    if (isFailure(record)) return record;
    const { source, lasting } = file;
    const { text, title, date, url, publisher, issuer, period, warnings } = record;
    const id = byId ? record.id : null;
    const identity =
      id && lasting ? ['record', source, id] : url && byUrl ? ['url', url] : ['content', source, id, text, title, date];
    return {
      id: digest(...identity),
      source: `${source}#${id ?? i + 1}`,
      ...{ text, title, date, url, publisher, issuer, period },
      warnings: [...file.warnings, ...warnings],
    };
  });
}

function fieldsOf(row: Row, columns: Columns, source: string): Fields | Failure {
  const fail = (problem: string, remedy: string): Failure => ({ source, cause: `${row.place} ${problem}.`, remedy });
  if ('problem' in row) return fail(row.problem, row.remedy);
  const valueOf = (names: string[]): unknown =>
    names.map((name) => row.values.get(name) ?? '').find((each) => each !== '');

  // A summary must not stand in for a text that is missing.
  const textKey = keyOf(columns.text[0] ?? 'text');
  const text = valueOf(columns.text.filter((name) => keyOf(name) === textKey));
  if (typeof text !== 'string') return fail(`has no "${textKey}" string`, 'Give it its text, or leave it out.');
  const given = valueOf(columns.id) ?? '';
  if (typeof given !== 'string' && !Number.isSafeInteger(given))
    return fail('has an "id" that is neither a string nor a whole number below 2^53', 'Put the id in quotes.');

  const warnings: string[] = [];
  const read = (field: Field): string | null => {
    const value = valueOf(columns[field]) ?? '';
    if (typeof value === 'string' || typeof value === 'number') return `${value}`.trim() || null;
    warnings.push(`Its "${field}" is not a string, and was left out.`);
    return null;
  };
  return {
    text,
    id: read('id'),
    title: read('title'),
    date: read('date'),
    url: read('url'),
    publisher: read('publisher'),
    issuer: read('issuer'),
    period: read('period'),
    warnings,
  };
}
