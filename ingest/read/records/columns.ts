import { FIELDS, type Field, type RecordOptions } from './RecordOptions';

/** For each field, the columns that may hold it, best first. */
export type Columns = Record<Field, string[]>;

export const SEPARATORS = [',', '\t', ';', '|'];

/** These may hold the text, or only a name or summary of it, so they come last. */
const DOUBTFUL = ['article', 'story', 'document', 'contract', 'description', 'summary', 'abstract'];

const USUAL: Record<Field, string> = {
  text: 'text fulltext bodytext plaintext maintext rawtext textcontent contenttext body content contents',
  id: 'id guid uuid identifier',
  title: 'title headline headlinemain heading subject',
  date: 'date published publishedat publishedon publisheddate datepublished datepublish publishdate publicationdate webpublicationdate pubdate datetime timestamp created createdat',
  url: 'url link weburl permalink uri sourceurl',
  publisher: 'publisher publishername publication outlet sourcename source sitename',
  issuer: 'issuer issuername registrant',
  period: 'period fiscalperiod fiscalyear reportingperiod',
};

const PREFIXES = ['', 'article', 'story', 'news', 'document', 'doc', 'contract', 'report', 'post', 'item', 'record'];

const NAMES = FIELDS.map((field) => {
  const names = PREFIXES.flatMap((prefix) => USUAL[field].split(' ').map((name) => prefix + name));
  return [field, new Map([...names, ...(field === 'text' ? DOUBTFUL : [])].map((name, rank) => [name, rank]))] as const;
});

/** "Published At", published_at and publishedAt are one name. */
export function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function isDoubtful(name: string): boolean {
  return DOUBTFUL.includes(keyOf(name));
}

/** Finds each field's columns among these names: by the name that was given for it, else by its usual names. */
export function columnsOf(names: readonly string[], options: RecordOptions): Columns {
  const given = FIELDS.flatMap((field) => options[`${field}Column`] ?? []).map(keyOf);
  const entries = NAMES.map(([field, ranks]) => {
    const chosen = options[`${field}Column`];
    if (chosen !== undefined) return [field, names.filter((name) => keyOf(name) === keyOf(chosen))];
    // A remark, as in "Date (UTC)", is no part of a name.
    const rank = (name: string): number => ranks.get(keyOf(name.replace(/(?<=\S ?)[([（].*/s, ''))) ?? Infinity;
    const usual = names.filter((name) => rank(name) < Infinity && !given.includes(keyOf(name)));
    return [field, usual.sort((a, b) => rank(a) - rank(b))];
  });
  return Object.fromEntries(entries) as Columns;
}

/** How many fields a row of a table would give as its header. Without a text column, none. */
export function headerScore(cells: readonly string[], options: RecordOptions): number {
  const columns = columnsOf(cells, options);
  return columns.text.length === 0 ? 0 : FIELDS.filter((field) => columns[field].length > 0).length;
}

/** Whether a text begins with a table's header, and not with a line of prose. */
export function hasHeader(opening: string, textColumn?: string): boolean {
  const line = /[^\r\n]+/.exec(opening)?.[0] ?? '';
  return SEPARATORS.some((separator) => {
    const cells = line.split(separator);
    // Prose has a space after its commas, and a contract may open with a table of "Contract" and "Date".
    if (line.includes(`${separator} `)) return false;
    const [text = ''] = columnsOf(cells, { textColumn }).text;
    return textColumn ? text !== '' : /text|body|content/i.test(text) && headerScore(cells, {}) >= 2;
  });
}
