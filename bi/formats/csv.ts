import type { Scalar } from '../../graph/filter';
import type { Field } from '../query/Field';
import { isKey, type Row } from '../Table';
import type { Dialect } from './choices';

export const LONGEST_CELL = 32_767;

const FORMULA = /^(?:[\t\r]|[\s\0]*[=+\-@＝＋－＠])/;
/** Excel would show clause 1.10 as 1.1, (2) as -2, and 3-1 as a day in March or January. */
const MISREAD = /^(?:0\d+|\d+\.\d*0|\d{16,}|\d+e\d+|\(\d+(?:\.\d+)?\)|\d\d?[-/]\d\d?)$/i;
/** Some spreadsheets split at each of these unless told otherwise. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

/** RFC 4180. The heading waits for the first rows, so that a query that fails writes nothing. */
export async function* csv(
  fields: readonly Field[],
  batches: AsyncIterable<Row[]>,
  dialect: Dialect = 'excel',
  onCut?: () => void,
): AsyncIterable<string> {
  const separator = dialect === 'semicolon' ? ';' : ',';
  const writers = fields.map((field): ((value: Scalar) => string) => {
    if (field.type === 'decimal' && dialect === 'semicolon') return (value) => String(value).replace('.', ',');
    if (field.type !== 'text') return String;
    // A key is ours, and must match the same key from any other source.
    if (dialect === 'verbatim' || isKey(field.name, field)) return (value) => quoted(value as string);
    return (value) => quoted(guarded(value as string, onCut));
  });
  // Without the byte order mark, Excel does not take the file for UTF-8.
  let text = `${dialect === 'verbatim' ? '' : '\uFEFF'}${fields.map(({ name }) => name).join(separator)}\r\n`;
  for await (const batch of batches) {
    for (const row of batch) {
      const line = row.map((value, i) => (value === null ? '' : writers[i]!(value))).join(separator);
      // Readers pass over an empty line.
      text += `${line || '""'}\r\n`;
    }
    yield text;
    text = '';
  }
  if (text) yield text;
}

function guarded(value: string, onCut?: () => void): string {
  const safe = (FORMULA.test(value) || MISREAD.test(value) ? `'${value}` : value).replaceAll('\0', '\uFFFD');
  if (safe.length <= LONGEST_CELL) return safe;
  // Excel would spill the rest into rows of its own.
  onCut?.();
  const notice = ` [Cut to fit a cell, from ${value.length} characters. The verbatim dialect has them all.]`;
  return safe.slice(0, LONGEST_CELL - notice.length).replace(/\p{Cs}$/u, '') + notice;
}

function quoted(value: string): string {
  return value === '' || NEEDS_QUOTES.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
}
