import isPlainObject from 'lodash/isPlainObject';
import { oneLine } from '../../text/Range';
import type { TextReader } from '../Reader';
import { Unreadable } from '../Unreadable';
import { columnsOf, isDoubtful } from './columns';
import { inputsOf } from './inputsOf';
import type { RecordOptions } from './RecordOptions';
import type { Row } from './Row';

const REMEDY = 'Write each record as one JSON object.';
const DEEPEST_KEY = 4;
const STRING_OR_NAN = /"[^"\\]*(?:\\[^][^"\\]*)*"?|NaN|-?Infinity/g;

/** JSON Lines, an array of records, one record, or an object with its records under one key. */
export const readJson: TextReader = (file, options) => {
  const whole = parsed(file.text);
  const rows =
    whole instanceof Error
      ? rowsOfLines(file.text, whole)
      : recordsIn(whole, options).map((record, i) => rowOf(`Record ${i + 1}`, record));
  return inputsOf(file, rows, options);
};

function parsed(json: string, mended = false): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const { message } = error as Error;
    if (mended || !/NaN|Infinity/.test(message)) return new Error(message);
    // Python writes these for a value that is missing.
    return parsed(
      json.replace(STRING_OR_NAN, (token) => (token.startsWith('"') ? token : 'null')),
      true,
    );
  }
}

function rowsOfLines(text: string, fault: Error): Row[] {
  // jq writes indented objects one after another.
  const separator = /^\s*\{[ \t]*[\r\n]/.test(text) ? /(?<=[\r\n])(?=\{)/ : /(?<=\n|\r(?!\n))/;
  const parts = text.split(separator);
  if (!/\S/.test(text)) return [];
  if (/^\s*\[\s*\{/.test(text) || !parts.some((part) => isPlainObject(parsed(part)))) throw invalid(text, fault);
  let line = 1;
  return parts.flatMap((part) => {
    const place = `Line ${line}`;
    line += lineBreaks(part);
    return /\S/.test(part) ? rowOf(place, parsed(part)) : [];
  });
}

function invalid(text: string, { message }: Error): Unreadable {
  const position = /at position (\d+)/.exec(message)?.[1];
  const where = position
    ? `line ${lineBreaks(text.slice(0, Number(position))) + 1}`
    : oneLine(message.replace(' is not valid JSON', ''));
  return new Unreadable(`It is not valid JSON (${where}).`, 'Mend it there, or export it again.');
}

function lineBreaks(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

function recordsIn(whole: unknown, options: RecordOptions): unknown[] {
  if (Array.isArray(whole)) return whole;
  const values = valuesOf(whole);
  const textColumn = (record: unknown): string | undefined => columnsOf([...valuesOf(record).keys()], options).text[0];
  const own = textColumn(whole);
  if (own && typeof values.get(own) === 'string' && !isDoubtful(own)) return [whole];

  const lists = [...values].filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const withText = lists.filter(([, list]) => list.some(textColumn));
  if (withText.length > 1) {
    const keys = withText.map(([key]) => `"${key}"`).join(', ');
    throw new Unreadable(`It has records under more than one key: ${keys}.`, 'Save each list as a file of its own.');
  }
  const [list] = withText.length > 0 || own ? withText : lists.filter(([, list]) => list.every(isPlainObject));
  return list?.[1] ?? [whole];
}

function rowOf(place: string, record: unknown): Row {
  if (record instanceof Error) return { place, problem: 'is not valid JSON', remedy: REMEDY };
  if (!isPlainObject(record)) return { place, problem: 'is not a JSON object', remedy: REMEDY };
  return { place, values: valuesOf(record) };
}

/** A nested object's keys are joined with dots, as in "source.name". */
function valuesOf(record: unknown, path: string[] = [], values = new Map<string, unknown>()): Map<string, unknown> {
  for (const [key, value] of Object.entries(isPlainObject(record) ? (record as object) : {})) {
    if (isPlainObject(value) && path.length < DEEPEST_KEY) valuesOf(value, [...path, key], values);
    else values.set([...path, key].join('.'), value);
  }
  return values;
}
