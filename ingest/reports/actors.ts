import upperFirst from 'lodash/upperFirst';
import { isUpperCase } from '../text/wording';
import type { Phrase } from './antecedents';
import { hasLegalForm, type Name } from './names';
import { COMPANY, namesAt, wordsAt } from './ReadSentence';
import { FINITE } from './wording';

export type Participant = Pick<Name, 'name' | 'kind'>;

/** A signal that stands in its span, and reads badly alone. */
const CONNECTIVE =
  /^(?:(?:and|but|thus|thereby|that|which|also|has|have|had) )*(?:(?:leaving|causing|caused|forcing|forced|prompting|prompted|sparking|sparked|triggering|triggered|resulting in|leading to|mean(?:s|t|ing)?|(?:in protest )?against|protesting(?: against)?) )?(?=\S)/i;
const ITSELF = new RegExp(String.raw`\b(?:its?|${COMPANY}(?:['’]s)?)(?![\w'’])`, 'i');
const PERSON = /^(?:s?he|his|her)\b(?!['’])/i;
const WE = /\b(?:[Ww]e|[Oo]urs?|us|[Tt]he (?:Company|Corporation|Group)(?:['’]s)?)(?![\w'’])/g;

/** A phrase as it reads out of its report, with a name for its pronoun, and who takes part in it. */
export function described(phrase: Phrase, issuer: string | null): { label: string; participants: Participant[] } {
  const words = wordsAt(phrase.sentence, phrase).replace(CONNECTIVE, '');
  const named = namesAt(phrase.sentence, phrase);
  const actor = issuer === null ? actorOf(phrase, words, named) : ({ name: issuer, kind: 'organisation' } as const);
  if (!actor) return { label: upperFirst(words), participants: named.length > 0 ? named : countryOf(phrase, words) };
  const inPlaceOf = (pronoun: string): string =>
    actor.name + (/^(?:its|his|her|ours?)$|['’]s$/i.test(pronoun) ? "'s" : '');
  const pronoun = issuer !== null ? WE : actor.kind === 'person' ? PERSON : ITSELF;
  let first = true;
  const label = words.replace(pronoun, (found) => {
    const name = first ? inPlaceOf(found) : /^our/i.test(found) || /['’]s$/.test(found) ? 'its' : 'it';
    first = false;
    return name;
  });
  const isNamed = label !== words || named.some(({ name }) => name === actor.name);
  return { label: isNamed ? upperFirst(label) : `${actor.name}: ${words}`, participants: [actor, ...named] };
}

/** Each country has its own of these, and a report that names none means the one that it is about. */
const NATIONAL =
  /\b(?:the (?:country|nation|island|government|economy|central bank)|(?:trade|budget|account|payments) (?:surplus|deficit|balance|gap)|inflation|unemployment|G[DN]P|money supply|reserves|droughts?|frosts?|floods?|rains|weather|harvest)\b/i;

function countryOf({ sentence }: Phrase, words: string): Participant[] {
  const name = sentence.names.find(({ kind }) => kind === 'place')?.name ?? sentence.country;
  return name !== undefined && NATIONAL.test(words) ? [{ name, kind: 'place' }] : [];
}

/** Whom the phrase is about, where it does not name them. */
function actorOf({ sentence, start }: Phrase, words: string, named: Name[]): Participant | undefined {
  const { speaker, company } = sentence;
  const before = sentence.names.filter(({ end }) => end <= start);
  if (PERSON.test(words)) return speaker?.kind ? { name: speaker.name, kind: 'person' } : undefined;
  const speaking = speaker?.kind && speaker.kind !== 'person' ? { name: speaker.name, kind: speaker.kind } : undefined;
  const pronoun = ITSELF.exec(words);
  const ofCompany = company === undefined ? undefined : ({ name: company, kind: 'organisation' } as const);
  if (pronoun) {
    // "Its" after a name or a subject of the phrase's own means that.
    if (named.some((name) => name.start - start <= pronoun.index)) return undefined;
    if (/^the/i.test(pronoun[0])) return ofCompany;
    const opening = words.slice(0, pronoun.index);
    if (!/^(?:(?:to )?\w+ )?$|\b(?:of|in|at|on|for|from|to|with) $/i.test(opening)) return undefined;
    if (/^it (?:is|was|will be|would be|seems|appears)\b(?! (?:\w+ly |also )?\w+ing\b)/i.test(words)) return undefined;
    return speaking ?? before.find(({ kind }) => kind !== 'person');
  }
  // "Acme Corp said higher costs cut its profit" is about Acme, and "Acme Corp said Peru's strike ended" is not.
  const ownAffair = speaking && hasLegalForm(speaking.name) && speaking.name === company;
  return named.length === 0 && ownAffair ? speaking : undefined;
}

/** The first word of the organisation that a label opens with, or that "its" means, if that is surely a firm. */
export function firmOf({ sentence }: Phrase, label: string, [first]: Participant[]): string | null {
  if (first?.kind !== 'organisation' || !(hasLegalForm(first.name) || first.name === sentence.company)) return null;
  const [word = ''] = first.name.split(/,? /);
  const isOwn = label.includes(`${first.name}'s`) || (label.startsWith(word) && !label.startsWith(`${first.name}: `));
  // An acronym may stand for the same body as a long name does.
  const isSure = hasLegalForm(first.name) || (!isUpperCase(word) && FINITE.test(label));
  return isOwn && isSure ? word.toLowerCase() : null;
}
