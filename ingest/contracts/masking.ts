import escapeRegExp from 'lodash/escapeRegExp';
import { findDates } from '../text/dates';
import { SENTENCE_OPENERS } from '../text/wording';
import { JURISDICTION } from '../text/jurisdictions';
import { LEGAL_FORM, NAME_WORD } from '../text/names';

const NUMBER = String.raw`\d[\d,.]{0,20}(?<![,.])`;
const OPENER = [...SENTENCE_OPENERS].join('|');
const IS_COMPANY = new RegExp(String.raw`,? (?:${LEGAL_FORM}|Company|COMPANY|Bank|BANK|Group|GROUP)$`, 'u');

const PATTERNS: readonly (readonly [RegExp, string])[] = [
  [/(?<!\S)\S{1,64}@\S{1,100}\w|\b(?:https?:\/\/|www\.)\S{1,300}\w/g, 'ADDRESS'],
  [
    new RegExp(
      String.raw`(?:US|C|A)?[$€£¥] ?${NUMBER}(?: (?:million|billion|thousand))?|\b(?:USD|EUR|GBP) ?${NUMBER}`,
      'g',
    ),
    'MONEY',
  ],
  [new RegExp(String.raw`\b${NUMBER} ?(?:%|percent\b|per cent\b)`, 'g'), 'PERCENT'],
  [
    new RegExp(
      String.raw`(?<![\p{L}\d])(?!(?:${OPENER}) )${NAME_WORD}(?: (?:& )?${NAME_WORD}){0,5},? (?:${LEGAL_FORM})`,
      'gu',
    ),
    'ORGANIZATION',
  ],
  [
    new RegExp(
      String.raw`\b(?:Mr|Mrs|Ms|Dr)\.? ${NAME_WORD}(?: ${NAME_WORD}){0,2}|\b(?!Section|Exhibit)\p{Lu}\p{Ll}{1,20} \p{Lu}\. \p{Lu}\p{Ll}+`,
      'gu',
    ),
    'PERSON',
  ],
  [
    new RegExp(
      String.raw`\b\d{1,6}(?: ${NAME_WORD}){1,4} (?:Street|Avenue|Road|Drive|Boulevard|Lane|Way|Parkway)\b`,
      'gu',
    ),
    'ADDRESS',
  ],
];
const PLACE = new RegExp(String.raw`\b(?:${JURISDICTION})\b`, 'gi');

/**
 * Replaces names, dates and amounts by their types, so that a sentence is not rare for naming someone.
 * Parties are also known by a short name: a company's first word, or a person's first or last.
 */
export function maskerFor(
  parties: readonly { name: string; isPerson: boolean }[],
  text: string,
): (wording: string) => string {
  const typeOf = new Map<string, string>();
  for (const { name, isPerson } of parties) {
    const words = name.split(/,? /);
    const short = (isPerson ? [words[0], words.at(-1)] : words.slice(0, 1)).filter(
      (word): word is string => /^\p{L}{3,}$/u.test(word ?? '') && !text.includes(` ${word?.toLowerCase()} `),
    );
    for (const form of [name, name.replace(IS_COMPANY, ''), ...short]) {
      typeOf.set(form.toLowerCase(), isPerson ? 'PERSON' : 'ORGANIZATION');
    }
  }
  const forms = [...typeOf.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  const party = new RegExp(
    String.raw`(?<!\p{L})(?:(?:Mr|Mrs|Ms|Dr)\.? )?(${forms.join('|') || '(?!)'})(?!\p{L})`,
    'giu',
  );
  const ifName = (found: string, type: string | undefined): string =>
    type && found !== found.toLowerCase() ? type : found;

  return (wording) =>
    PATTERNS.reduce(
      (masked, [pattern, type]) => masked.replace(pattern, type),
      maskDates(wording).replace(party, (found, form: string) => ifName(found, typeOf.get(form.toLowerCase()))),
    ).replace(PLACE, (found) => ifName(found, 'PLACE'));
}

function maskDates(text: string): string {
  const dates = findDates(text);
  return [0, ...dates.map(({ end }) => end)].map((from, i) => text.slice(from, dates[i]?.start)).join('DATE');
}
