import { withoutAsides } from '../../text/OneLine';
import { findDates, type DateOrder } from '../../text/dates';
import type { Range } from '../../text/Range';

/** The name of a contract in a sentence, and the date that the sentence gives it. */
export interface Instrument extends Range {
  title: string;
  date: string | null;
  /** It is the document that the sentence is in: "this Amendment". */
  isItself: boolean;
}

const NOUN =
  '(?:agreement|contract|lease|plan|letter|amendment|addendum|licen[cs]e|indenture|guarant(?:y|ee)|deed|note|statement of work|order form|(?:work|purchase|service) order|terms)';
const NAME = new RegExp(
  String.raw`\b${NOUN}(?: (?:agreement|contract|plan|(?:no\.?|number|#) ?\d+|of (?:employment|offer)|and plan of \w+))*(?![\w-])`,
  'gi',
);
const CAPITALS = /(?:(?:\p{Lu}[\p{L}\d&'’/.-]*|\d{4}),? (?:(?:and|&|of|in|for|AND|OF) )?){1,9}$/u;
const LOWER =
  /\b(?:the|an?|your|his|her|our|certain) ((?:(?!(?:the|an?|of|to|in|such|this|by|with|into|for|is|that)\b)[\p{L}-]+ ){1,4})$/u;
/** What comes before a name, and is no part of it. */
const OPENING =
  /^.*(?:\b(?:the|this|that|certain|an?|to|whereas|exhibit [\d.]+|your|between|under|re|(?:renewal|termination|extension|notice) of)\b[,:]?|\p{Ll}{3}\.) /iu;
const DATED =
  /\b(?:dated|made|entered into|executed|signed|effective|restated|date)(?:,? (?:as|of|on|the|this|effective|and|or|about|around|date|is|was))*[,:]? $|^[ ,~]*(?:of|on|as of)(?: the)? $|\b(?:entered into|made|executed|signed)\b.{0,200}\b(?:on|as of)(?: the)? $/i;
/** In "This Amendment to the Lease is made on ...", the date is the amendment's. */
const OWN_VERB =
  /(?<!\b(?:which|that) )\b(?:is|are|shall be|will be) (?:hereby |further )?(?:made|entered|dated|effective|amended|executed|terminated|extended|deleted)|\bhereby\b|\b(?:shall|will)\b/i;
const NAMES_ITSELF = /\((?:this|the) ["“](?:\w+ )?(?:Amendment|Addendum|Modification|Schedule)/i;
const ENTERED_ON = /^[^.;]{0,160}\b(?:entered into|executed|signed|made|adopted) (?:an?|the|that certain) $|^,? $/i;
const AMENDED_ON = /\bas (?:\w+ )?amended(?: (?:as of|on|effective))* $/i;
const REACH = 300;

/** The contracts that a line of text names, in order. */
export function instrumentsIn(text: string, order: () => DateOrder | undefined): Instrument[] {
  const bare = withoutAsides(text);
  const names = Array.from(bare.matchAll(NAME)).flatMap(({ 0: noun, index }) => {
    const before = bare.slice(Math.max(0, index - 120), index);
    const words =
      (/^\p{Lu}/u.test(noun)
        ? CAPITALS.exec(before)?.[0].replace(OPENING, '')
        : (LOWER.exec(before)?.[1] ?? CAPITALS.exec(before)?.[0].replace(OPENING, ''))) ?? '';
    if (/^(?:terms|note|plan|licen[cs]e|guarant(?:y|ee))$/.test(noun) || (/^terms$/i.test(noun) && !words)) return [];
    return { start: index - words.length, end: index + noun.length };
  });
  // "Letter" and "Agreement" in "Offer Letter Extension Agreement" are one name.
  const whole = names.filter(({ end }, i) => (names[i + 1]?.start ?? Infinity) >= end);
  const found = whole.length > 0 ? findDates(bare) : [];
  const dates = found.some(({ value }) => value === null) ? findDates(bare, order()) : found;
  return whole.flatMap(({ start, end }, i) => {
    const limit = Math.min(whole[i + 1]?.start ?? Infinity, end + REACH);
    const following = dates.filter((date) => date.start >= end && date.start < limit);
    const after = following.find((date) => {
      const between = bare.slice(end, date.start);
      return (
        DATED.test(between) &&
        !OWN_VERB.test(between) &&
        !/\bamended\b(?! and restated)/i.test(between) &&
        !NAMES_ITSELF.test(text.slice(end, date.start))
      );
    });
    const before = dates.findLast((date) => date.end <= start && ENTERED_ON.test(bare.slice(date.end, start)));
    const isItself = /\bthis $/i.test(bare.slice(Math.max(0, start - 5), start));
    const amended = following.find((date) => AMENDED_ON.test(bare.slice(end, date.start)));
    const amendments = amended
      ? following.filter(
          (date) =>
            date.start >= amended.start &&
            /^(?:,|,? and)? ?$/.test(
              date === amended ? '' : bare.slice(following[following.indexOf(date) - 1]!.end, date.start),
            ),
        )
      : [];
    return [
      {
        start,
        end: after?.end ?? end,
        title: text.slice(start, end),
        date: (after ?? before)?.value ?? null,
        isItself,
      },
      ...amendments.map((date) => ({
        start: date.start,
        end: date.end,
        title: 'Amendment',
        date: date.value,
        isItself: false,
      })),
    ];
  });
}
