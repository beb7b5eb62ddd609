export type Value = string | number | boolean | null | undefined;

/** The first row is the header. */
export type Sheet = Value[][];

export function save(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function saveCsv(name: string, sheet: Sheet): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const csv = stringify(sheet, {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { boolean: (value) => (value ? 'TRUE' : 'FALSE') },
  });
  save(`${name.slice(0, 100)}.csv`, 'text/csv;charset=utf-8', csv);
}
