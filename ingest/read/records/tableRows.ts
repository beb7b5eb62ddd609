import { CsvError, parse, type Options } from 'csv-parse/sync';

/** The cells of each row of a table, empty rows too. A row whose quotes do not close is null. */
export function tableRows(text: string, delimiter: string, padded = false): (string[] | null)[] {
  const bytes = Buffer.from(text);
  const options: Options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    ltrim: padded,
  };
  const rows: (string[] | null)[] = [];
  for (let start = 0; start < bytes.length;) {
    let done = 0;
    const keep = (cells: string[], { bytes }: { bytes: number }): null => (rows.push(cells), (done = bytes), null);
    if (attempt(bytes.subarray(start), { ...options, on_record: keep })) break;

    // Relaxed rules would let one stray quote swallow the rows after it, so they are used on its line alone.
    let end = (start += done);
    while (end < bytes.length && bytes[end] !== 0x0a && bytes[end] !== 0x0d) end++;
    const line = bytes.subarray(start, end);
    // Most writers of tab-separated files do not quote at all.
    rows.push(
      attempt(line, { ...options, ...(delimiter === '\t' ? { quote: false } : { relax_quotes: true }) })?.[0] ?? null,
    );
    start = end + (bytes[end] === 0x0d && bytes[end + 1] === 0x0a ? 2 : 1);
  }
  return rows;
}

function attempt(bytes: Buffer, options: Options): string[][] | undefined {
  try {
    return parse(bytes, options);
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}
