import { inCapitals, NUMBER_WORDS } from '../../text/marker';
import type { Range } from '../../text/Range';

/** A mention of a clause or schedule, of this document or another. */
export interface Citation extends Range {
  /** In the singular and in lower case. */
  word: string;
  /** "7.2(a)" is 7, 2 and a. */
  path: string[];
  /** How many of the path's last steps are in brackets. All are in "paragraph (b)". */
  bracketed: number;
  /** The words just before its list and just after it. */
  before: string;
  after: string;
  /** Where its list ends. */
  listEnd: number;
}

export const SCHEDULE_WORDS = ['schedule', 'exhibit', 'annex', 'annexure', 'appendix', 'attachment'];

const WORD = new RegExp(
  String.raw`(?:\b(?:sub-?)?(section|clause|article|paragraph|part|${SCHEDULE_WORDS.join('|')})(e?s)?\s+|\b(append)(ices)\s+|(§)(§)?\s*)`,
  'gi',
);
const BRACKETS = String.raw`(?:\.?[^\S\n]?\((?:[a-z]{1,2}|[ivxl]{1,6}|[A-Z]|[IVX]{1,5}|\d{1,2})\))`;
const WORDS = inCapitals(NUMBER_WORDS);
const NUMBER = new RegExp(
  String.raw`["“]?(?<main>(?:\d{1,5}(?:[A-Z]{1,2}|[a-z])?|[IVXL]{1,7}|${WORDS}|[A-Z])(?:\.(?:\d{1,5}[A-Z]?|[a-zA-Z](?!\p{L}))|(?<=[A-Z])-\d{1,2})*(?![\p{L}\d]))?(?<items>${BRACKETS}*)`,
  'uy',
);
const JOINER =
  /(?:\s?[([][^()[\]]{4,60}[)\]])?(?:\s*,\s*(?:(?:and|or)\s+)?|\s+(?:and|or|and\/or|through|to|&)\s+|\s?–\s?)/y;
const QUANTITY = /^\s*(?:%|\(\d|(?:business |calendar |working )?(?:days?|weeks?|months?|years?|percent)\b)/i;

/** Each number of "Sections 5(a), (b) and 7" is one citation. Ranges are into the text given. */
export function citationsIn(text: string): Citation[] {
  return Array.from(text.matchAll(WORD)).flatMap((match) => {
    const word = match[3] ? 'appendix' : match[5] ? 'section' : match[1]!.toLowerCase();
    const plural = (match[2] ?? match[4] ?? match[6]) !== undefined;
    const list: Pick<Citation, 'start' | 'end' | 'path' | 'bracketed'>[] = [];
    for (let at = match.index + match[0].length; ; at = JOINER.lastIndex) {
      NUMBER.lastIndex = at;
      const { main, items = '' } = NUMBER.exec(text)!.groups!;
      const end = NUMBER.lastIndex;
      const labels = items.match(/\w+/g) ?? [];
      const previous = list.at(-1);
      if ((!main && labels.length === 0) || QUANTITY.test(text.slice(end, end + 20))) break;
      const path = [...(main?.split('.') ?? previous?.path.slice(0, -labels.length) ?? []), ...labels];
      if (previous && !isAlike(previous, path, main, plural, text.slice(end, end + 12))) break;
      list.push({
        start: previous ? at : match.index,
        end,
        path,
        bracketed: main || !previous ? labels.length : previous.bracketed,
      });
      JOINER.lastIndex = end;
      if (!JOINER.test(text)) break;
    }
    const listEnd = list.at(-1)?.end ?? 0;
    const before = text.slice(Math.max(0, match.index - 40), match.index);
    return list.map((each) => ({ ...each, word, before, listEnd, after: text.slice(listEnd, listEnd + 160) }));
  });
}

/** In "under Section 5(a), and (ii) any bonus", the "(ii)" numbers the sentence's own list. */
function isAlike(
  previous: Pick<Citation, 'path' | 'bracketed'>,
  path: string[],
  main: string | undefined,
  plural: boolean,
  after: string,
): boolean {
  const kindOf = (label = ''): string =>
    /^\d/.test(label) ? 'digit' : /^[A-Z]/.test(label) ? 'upper' : /^[ivx]+$/.test(label) ? 'roman' : 'lower';
  if (main)
    return (
      kindOf(main) === kindOf(previous.path[0]) &&
      (plural || path.length > 1 || /^(?:[,.;)]|\s+(?:of|here|above|below))/.test(after))
    );
  const closes = /^(?:[,.;)]|\s+(?:of|here|above|below|and|or)\w*\b)/.test(after);
  return previous.bracketed > 0 && kindOf(path.at(-1)) === kindOf(previous.path.at(-1)) && (plural || closes);
}
