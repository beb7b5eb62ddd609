import lowerFirst from 'lodash/lowerFirst';
import type { TaggedSentence, TagRelations } from '../../inference/loadRelationTagger';
import { oneLine, overlap, type Range } from '../text/Range';
import type { Sentence } from '../text/sentences';
import { hasLegalForm, namesIn, type Name } from './names';

type Speaker = Pick<Name, 'name'> & Partial<Pick<Name, 'kind'>>;

/** A sentence with what the tagger found in it, and who its pronouns would mean. Ranges are into the document. */
export interface ReadSentence extends Sentence {
  index: number;
  /** Its ranges count from the sentence's start. */
  tagged?: TaggedSentence;
  names: Name[];
  /** Who is reported as saying it: a name if one can be found, else the report's words. */
  speaker?: Speaker;
  /** Whom "the company" would mean here. */
  company?: string;
  /** Which "the country" would be: the first place that the report names. */
  country?: string;
}

/** The last speaker, and the last who may be a person. */
type Speakers = { any?: Speaker; person?: Speaker };

export const COMPANY = String.raw`the (?:company|firm|bank|group|airline|carrier|insurer|retailer|manufacturer|utility|corporation)\b(?! of [A-Z])`;
const MEANS_COMPANY = new RegExp(`^(?:it|${COMPANY})$`, 'i');

/** The gate before the model. A cause and an effect take two words, and a row of figures has neither. */
function mayBeCausal(text: string): boolean {
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
  const figures = text.match(/\d[\d.,/]*/g)?.length ?? 0;
  return (
    words >= 2 && (figures * 4 < words || /\b(?:the|to|because|by|after|as|on|rose|fell|[a-z]+creased)\b/i.test(text))
  );
}

export function wordsAt({ text, start: offset }: Sentence, { start, end }: Range): string {
  return oneLine(text.slice(Math.max(0, start - offset), end - offset));
}

export function placed({ start: offset }: Sentence, { start, end }: Range): Range {
  return { start: offset + start, end: offset + end };
}

export function namesAt({ names }: ReadSentence, range: Range): Name[] {
  return names.filter((name) => overlap(name, range));
}

export async function readSentences(
  sentences: readonly Sentence[],
  { tagCauses, isEnglish }: { tagCauses: TagRelations; isEnglish: (word: string) => boolean },
): Promise<ReadSentence[]> {
  const names = namesIn(sentences, isEnglish);
  const read: ReadSentence[] = [];
  const last: Speakers = {};
  for (const [index, each] of sentences.entries()) {
    const tagged = mayBeCausal(each.text) ? await tagCauses(each.text, sentences[index - 1]?.text) : undefined;
    const sentence: ReadSentence = { ...each, index, tagged, names: names[index]!, company: read.at(-1)?.company };
    sentence.country = read.at(-1)?.country ?? sentence.names.find(({ kind }) => kind === 'place')?.name;
    const said = tagged?.speaker ? placed(each, tagged.speaker) : undefined;
    // The subject of a report stays its company until another one opens a sentence.
    const subject = sentence.names.find(({ kind }) => kind === 'organisation');
    if (subject && (!sentence.company || (subject.start - each.start < 5 && hasLegalForm(subject.name))))
      sentence.company = subject.name;
    if (said) {
      const { name, kind } = (last.any = sentence.speaker = speakerOf(sentence, said, last));
      if (kind !== 'place' && !hasLegalForm(name) && !MEANS_COMPANY.test(wordsAt(each, said))) last.person = last.any;
    }
    read.push(sentence);
  }
  return read;
}

function speakerOf(sentence: ReadSentence, said: Range, { any, person }: Speakers): Speaker {
  const words = wordsAt(sentence, said);
  const names = namesAt(sentence, said);
  const isWhole = ({ start, end }: Name): boolean => end - start >= words.replace(/^the /i, '').length - 1;
  const named = names.find((name) => name.kind === 'person' || isWhole(name));
  if (named) return { name: named.name, kind: named.kind };
  if (/^s?he$/i.test(words) && person) return { ...person, kind: person.kind && 'person' };
  if (/^(?:they|it)$/i.test(words) && any && any.kind !== 'person') return any;
  if (MEANS_COMPANY.test(words) && sentence.company) return { name: sentence.company, kind: 'organisation' };
  const opensWithName = names[0]?.start === said.start || /^(?!The |An? )\S+ \p{Lu}/u.test(words);
  return { name: opensWithName ? words : lowerFirst(words) };
}
