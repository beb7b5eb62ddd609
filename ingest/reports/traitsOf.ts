import type { Traits } from '../../corpus/events/Traits';
import { overlap } from '../text/Range';
import type { Participant } from './actors';
import { mainOf, type Phrase } from './antecedents';
import { placeTermsOf, termsOf } from './terms';
import { levelIn, strengthIn } from './trends';
import { FINITE, NEGATION, OVER } from './wording';

const NOUN_PHRASE = /^(?:the|an?|this|that|these|last|recent|\S+(?: \S+)?['’]s)\s/i;
const PREPOSITION = /\s(?:of|in|on|by|at|to|for|from|with|over|against|between|into)\s|,/;
/** What follows these belongs to another happening, or only qualifies this one. */
const QUALIFIER = /,? (?:that|which|who|after|following|because)\s.*/;

export function nameTerms(participants: readonly Participant[]): { names: string[]; places: string[] } {
  const all = participants.map(({ name }) => name).join(', ');
  const places = placeTermsOf(all);
  return { places, names: termsOf(all).filter((term) => !places.includes(term)) };
}

/** Words that only introduce a happening: "the decision to close", "announced a recall". */
const LIGHT = new Set(
  termsOf(`news report decision announcement announced move action made took came went got began started continued declared
    imposed introduced staged launched held saw suffered effect impact level rate amount further sharply`),
);

/** A clause's first verb that means something, or a noun phrase's last noun before its first preposition. */
function headOf(core: string, isNamed: (term: string) => boolean): string[] {
  const own = (words: string): string[] => termsOf(words).filter((term) => !isNamed(term) && !LIGHT.has(term));
  const verb = FINITE.exec(core);
  // In "an earthquake shook Lima", the subject is the happening.
  const subject = verb && /^an? /i.test(core) ? core.slice(0, verb.index) : undefined;
  if (verb && !subject) return own(core.slice(verb.index)).slice(0, 1);
  if (/^(?:to \w+|\w+ing) /i.test(core)) return own(core).slice(0, 1);
  const [first = '', ...rest] = (subject ?? core).split(PREPOSITION);
  // "Higher prices" is a rise, as "the rise in prices" is.
  const trend = own(first).filter((term) => term === 'rise' || term === 'fall');
  return (
    [trend, own(first).slice(-1), own(rest.join(' ')).slice(0, 1)].find(({ length }) => length > 0)?.slice(0, 1) ?? []
  );
}

/** What a phrase says that its vector blurs. */
export function traitsOf(phrase: Phrase, label: string, participants: readonly Participant[]): Traits {
  const { sentence } = phrase;
  const core = label.replace(QUALIFIER, '');
  const own = nameTerms(participants);
  const nearby = nameTerms(sentence.names);
  const main = mainOf(sentence);
  const isClause = FINITE.test(core);
  const named = new Set([...own.names, ...own.places]);
  return {
    names: own.names,
    core: termsOf(core)
      .filter((term) => !named.has(term))
      .slice(0, 3),
    head: headOf(
      core.replace(/^\p{Lu}(?=\p{Ll}+ed )/u, (first) => first.toLowerCase()),
      (term) => named.has(term),
    ),
    nearby: [...nearby.names, ...nearby.places],
    company: termsOf(sentence.company ?? ''),
    figures: (label.match(/\d[\d,.]*\d|\d/g) ?? []).map((figure) => figure.replaceAll(',', '')),
    level: levelIn(core),
    strength: strengthIn(core),
    isNegated: NEGATION.test(core),
    isOver: OVER.test(core),
    isClause,
    refersBack: !isClause && NOUN_PHRASE.test(core),
    isMain: main !== undefined && overlap(main, phrase),
    sentence: sentence.index,
  };
}
