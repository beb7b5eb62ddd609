import { digest } from '../../graph/ids';
import type { Failure, Input } from '../Input';
import type { TextFile } from './Reader';

const REMEDY =
  'Give each line one JSON object, with "text" and optionally "id", "title", "date", "url" and "publisher".';

/** Each line is one document. A bad line fails alone. */
export function* readJsonLines(file: TextFile): Generator<Input | Failure> {
  let number = 0;
  for (const [index, line] of file.text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    try {
      yield recordOf(file, ++number, JSON.parse(line));
    } catch (error) {
      const cause = error instanceof SyntaxError ? 'is not valid JSON' : (error as Error).message;
      yield { source: `${file.source}#${number}`, cause: `Line ${index + 1} ${cause}.`, remedy: REMEDY };
    }
  }
}

function recordOf({ source, lasting, warnings }: TextFile, number: number, record: unknown): Input {
  if (typeof record !== 'object' || record === null || Array.isArray(record)) throw new Error('is not a JSON object');
  const fields = new Map<string, unknown>(
    Object.entries(record).map(([key, value]) => [key.trim().toLowerCase(), value]),
  );
  const text = fields.get('text');
  if (typeof text !== 'string') throw new Error('has no "text" string');

  const notes = [...warnings];
  const [id, title, date, url, publisher] = ['id', 'title', 'date', 'url', 'publisher'].map((name) => {
    const value = fields.get(name) ?? '';
    if (typeof value === 'string' || Number.isSafeInteger(value)) return `${value as string}`.trim() || null;
    if (name === 'id') throw new Error('has an "id" that is neither a string nor a whole number below 2^53');
    notes.push(`Its "${name}" is not a string, and was left out.`);
    return null;
  });
  const identity =
    id && lasting ? ['record', source, id] : url ? ['url', url] : ['content', source, id, text, title, date];
  return {
    id: digest(...identity),
    source: `${source}#${id ?? number}`,
    text,
    title,
    date,
    url,
    publisher,
    warnings: notes,
  };
}
