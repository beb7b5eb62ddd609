import type { Input } from '../Input';
import { findDates } from '../text/dates';
import type { Sentence } from '../text/sentences';
import { plain } from '../text/wording';

export interface Masthead {
  title: string | null;
  publishedOn: string | null;
  warnings: string[];
}

const DATE_LEAD =
  /^(?:(?:date|published|updated|posted)(?: on)?:? ?)?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? ?)?$/i;

/** A report's headline and date: as given, else from the lines that open it. */
export function mastheadOf({ title, date }: Input, sentences: readonly Sentence[]): Masthead {
  const opening = sentences.slice(0, 4).map(({ text }) => plain(text));
  const dateLine = opening.find(isDateLine);
  const [first = ''] = opening;
  const isHeadline = sentences[1]?.paragraph === 1 && first.length < 200 && !/[.:]$/.test(first) && first !== dateLine;
  return { title: title ?? (isHeadline ? first : null), ...publicationDate(date ?? dateLine) };
}

function isDateLine(line: string): boolean {
  const [date] = findDates(line);
  return date !== undefined && DATE_LEAD.test(line.slice(0, date.start)) && !/\p{L}{4}/u.test(line.slice(date.end));
}

function publicationDate(spelling: string | undefined): Omit<Masthead, 'title'> {
  if (spelling === undefined) return { publishedOn: null, warnings: [] };
  if (/^(?:1[89]|2[01])\d\d(?:-(?:0[1-9]|1[0-2]))?$/.test(spelling)) return { publishedOn: spelling, warnings: [] };
  const [date] = findDates(spelling.replace(/^(\d{4})(\d\d)(\d\d)(?!\d)/, '$1-$2-$3'));
  if (date?.value) return { publishedOn: date.value, warnings: [] };
  const problem = date ? 'could be day first or month first' : 'is not a date that Clausal reads';
  return {
    publishedOn: null,
    warnings: [`"${spelling.slice(0, 60)}" ${problem}, so the report is undated. Write it as YYYY-MM-DD.`],
  };
}
