import { labelledElements, type LabelledElements } from '../../bench/labelledElements';
import { digest } from '../../graph/ids';
import type { WordPieces } from '../../inference/WordPieces';
import { TAGS, type Tag } from '../../ingest/contracts/elements/tags';
import { windowsOf, type TaggerWord } from '../../ingest/contracts/elements/windows';
import { readStructure } from '../../ingest/contracts/readStructure';
import { findDates } from '../../ingest/text/dates';
import type { Range } from '../../ingest/text/Range';
import { writtenContracts } from './writtenContracts';

type Mark = Range & { tag: Tag };

const WRITTEN = 260;
const STARTS: Tag[] = ['MADE', 'EFFECTIVE', 'MADE_AND_EFFECTIVE'];

/** The tagger's inputs. `rank` orders the contracts, for training on the first few of them. */
export function elementExamples(data: string, pieces: WordPieces): object[] {
  const labelled = labelledElements(data, 'train').sort((a, b) => digest(a.file).localeCompare(digest(b.file)));
  const written = writtenContracts(WRITTEN);
  return [labelled, written].flatMap((contracts) =>
    contracts.flatMap((contract, i) => {
      const { sure, free } = marksIn(contract);
      return windowsOf(readStructure(contract.text), pieces).map((words) => ({
        rank: Math.floor((i * labelled.length) / contracts.length),
        ids: words.map(({ ids }) => ids),
        marks: words.map(({ marks }) => marks),
        allowed: words.map((word, n) => allowedLabels(word, words[n - 1], sure, free)),
      }));
    }),
  );
}

/** A value is labelled once. A party's name is a party wherever it stands; any other repeat may be tagged or not. */
function marksIn({ text, spans }: LabelledElements): { sure: Mark[]; free: Mark[] } {
  const sure = spans.map(([tag, start, end]): Mark => ({ tag, start, end }));
  const free: Mark[] = [];
  const dates = findDates(text);
  for (const { tag, start, end } of [...sure]) {
    const own = text.slice(start, end);
    const words = own.match(/[\p{L}\d]+/gu) ?? [];
    const repeats = (source: string): Mark[] =>
      Array.from(text.matchAll(new RegExp(`(?<![\\p{L}\\d])${source}(?![\\p{L}\\d])`, 'giu')), (found) => ({
        tag,
        start: found.index,
        end: found.index + found[0].length,
      }));
    if (words.length === 0) continue;
    const whole = repeats(words.join(String.raw`[^\p{L}\d]{1,6}`));
    if (tag === 'ORGANIZATION' || tag === 'PERSON') {
      const stop = (mark: Mark): number => Number(own.endsWith('.') && text[mark.end] === '.');
      if (words.length > 1 && /^\p{L}.*[\p{L}.]$/su.test(own))
        sure.push(...whole.map((mark) => ({ ...mark, end: mark.end + stop(mark) })));
      const leading = words.map((_, n) => words.slice(0, words.length - n).join(String.raw`[^\p{L}\d]{1,6}`));
      const short =
        tag === 'PERSON' ? [`${words[0]}\\s+${words.at(-1)}`, ...words.filter(({ length }) => length > 2)] : leading;
      free.push(
        ...repeats(`(?:${short.join('|') || '(?!)'})`).filter((mark) =>
          /\P{Ll}/u.test(text.slice(mark.start, mark.end)),
        ),
      );
    } else if (STARTS.includes(tag) || tag === 'END') {
      const value = findDates(own)[0]?.value;
      const same = dates.filter((date) => value && date.value === value);
      free.push(...same.flatMap((date) => (tag === 'END' ? [tag] : STARTS).map((each) => ({ ...date, tag: each }))));
    } else if (tag === 'SALARY') free.push(...whole.map((mark) => ({ ...mark, start: mark.start - 1 })));
    else if (tag === 'TITLE' || tag === 'ROLE') free.push(...whole);
  }
  return { sure, free };
}

/** A bit for each label that the word may have. */
function allowedLabels(word: TaggerWord, before: TaggerWord | undefined, sure: Mark[], free: Mark[]): number {
  const holder = (each: TaggerWord): Mark | undefined => sure.find((mark) => overlaps(mark, each));
  const begin = (tag: Tag): number => 2 << (2 * TAGS.indexOf(tag));
  const mark = holder(word);
  if (mark) return before && holder(before) === mark ? 2 * begin(mark.tag) : begin(mark.tag);
  const goesOn = (each: Mark): boolean => before !== undefined && overlaps(each, before);
  return free
    .filter((each) => overlaps(each, word))
    .reduce((bits, each) => bits | ((goesOn(each) ? 2 : 1) * begin(each.tag)), 1);
}

function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}
