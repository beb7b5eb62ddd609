import partition from 'lodash/partition';
import { termsOf } from './terms';

/** What a phrase says that its vector blurs. */
export interface Traits {
  terms: ReadonlySet<string>;
  /** Its first term, which is what happened in "the layoffs at the Marlbeck factory". */
  lead: string[];
  /** The terms that are written with a capital. */
  names: string[];
  /** The names in its sentence. */
  nearby: string[];
  /** Weekdays and months. */
  times: string[];
  figures: string[];
  /** 1 for a rise, -1 for a fall, 0 for neither or both. */
  direction: number;
  negated: boolean;
}

const RISE =
  /\b(?:ris(?:e|es|en|ing)|rose|rais(?:e|es|ed|ing)|increas\w+|high(?:er)?|gain(?:s|ed)?|gr[eo]w(?:s|n|th|ing)?|surg(?:e|es|ed|ing)|soar\w*|jump\w*|climb\w*|boost\w*|rall(?:ied)|strong(?:er)?|strength\w*|firmer|surplus|reopen\w*)\b/i;
const FALL =
  /\b(?:fall(?:s|en|ing)?|fell|decreas\w+|declin\w+|low(?:er|ered|ering)?|drop\w*|cut(?:s|ting)?|reduc\w+|plung\w+|slump\w*|slid(?:e|es|ing)?|sank|tumbl\w+|weak\w*|loss(?:es)?|deficit|clos(?:ure|ed|ing))\b/i;
const NEGATION = /\b(?:not|no|never|cannot|without)\b|n['’]t\b/i;

const TIMES = new Set(
  termsOf(
    'Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April June July August September October November December',
  ),
);

const PRONOUN = /^(?:its?|he|his|she|her|they|their|we|our|the (?:company|bank|firm))\b/i;

/** The terms that a text writes with a capital. Its first capital makes a name only before another. */
export function capitalisedTerms(text: string): string[] {
  const words = text.replace(/^\p{Lu}\p{Ll}+\b(?!['’]s|\s+\p{Lu})/u, '').match(/(?<![\p{L}.])\p{Lu}[\p{L}.]*/gu);
  return termsOf(words?.join(' ') ?? '');
}

/** `around` is the capitalised terms of the phrase's sentence. */
export function traitsOf(phrase: string, around: readonly string[] = []): Traits {
  const terms = termsOf(phrase);
  const [times, names] = partition(capitalisedTerms(phrase), (term) => TIMES.has(term));
  const nearby = around.filter((term) => !TIMES.has(term));
  // In "Acme said it filed for bankruptcy", the actor stands outside the phrase.
  const actors = PRONOUN.test(phrase) ? nearby : [];
  return {
    terms: new Set([...terms, ...actors]),
    lead: terms.slice(0, 1),
    names: [...names, ...actors],
    nearby,
    times,
    figures: terms.filter((term) => /^\d/.test(term)),
    direction: Number(RISE.test(phrase)) - Number(FALL.test(phrase)),
    negated: NEGATION.test(phrase),
  };
}

export function areOpposed(a: Traits, b: Traits): boolean {
  return a.direction * b.direction < 0;
}
