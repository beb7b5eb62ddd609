import { wordSet } from '../text/wording';
import { namesAt, placed, wordsAt, type ReadSentence } from './ReadSentence';
import { termsOf } from './terms';
import { FINITE, LOOKS_AHEAD, OVER } from './wording';
import type { Range } from '../text/Range';
import { changeIn } from './trends';

/** Words of one sentence. */
export interface Phrase extends Range {
  sentence: ReadSentence;
  /** Where it holds a whole relation, as "the dam burst because of rain" does, the effect that it tells of. */
  gist?: Phrase;
  /** It was taken for what a noun such as "the move" means, which is often wrong. */
  isGuess?: boolean;
}

/** Stems of nouns that may stand for any happening, and of the words that go with them. */
const GENERAL = wordSet(
  termsOf(
    `move decision action measure step change development incident event situation news announcement problem matter result
     factor effect impact thing case issue rise fall latest new big sharp sudden surprise overall total remainder`,
  ).join(' '),
);
const LOOKS_BACK = /^(?:all |much of |most of |part of )?(?:the|this|that|these|those|it|such|its|their|which)\b/i;
const SENTENCES_BACK = 3;
const SENTENCES_BACK_FOR_A_NOUN = 30;

/** It says nothing of its own: "this", "the move", "the $4 million increase". */
export function isVague(words: string): boolean {
  return termsOf(words).every((term) => GENERAL.has(term));
}

export function mainOf(sentence: ReadSentence | undefined): Phrase | undefined {
  return sentence?.tagged && { sentence, ...placed(sentence, sentence.tagged.main) };
}

/** The statement of an earlier sentence that a vague phrase stands for, if one can be told, else the phrase itself. */
export function resolved(phrase: Phrase, sentences: readonly ReadSentence[]): Phrase {
  const { sentence } = phrase;
  const words = wordsAt(sentence, phrase);
  if (!LOOKS_BACK.test(words) || !isVague(words)) return phrase;
  // A pronoun further on in its sentence means something in that sentence.
  const before = wordsAt(sentence, { start: sentence.start, end: phrase.start });
  const isPronoun = termsOf(words).length === 0;
  if (isPronoun && (words.includes(' ') || termsOf(before).length > 2)) return phrase;
  const earlier = sentences
    .slice(Math.max(0, sentence.index - SENTENCES_BACK), sentence.index)
    .flatMap((each) => mainOf(each) ?? [])
    .reverse();
  const { trend } = changeIn(words);
  const said = (each: Phrase): string => wordsAt(each.sentence, each);
  const meant = trend
    ? earlier.find((each) => changeIn(said(each)).trend === trend)
    : // In a news report, "the move" is the one that its first sentence tells of.
      (!isPronoun && /^the\b/i.test(words) && earlier.find((each) => each.sentence.index === 0)) ||
      earlier.find((each) => each.sentence.index === sentence.index - 1);
  return meant && !isVague(said(meant)) ? { ...meant, isGuess: !isPronoun && !trend } : phrase;
}

/**
 * The phrase that first told of what a short one only recalls: "Dockers at Averly went on strike" for "the walkout".
 * The phrase itself if it says enough, or if none fits.
 */
export function fuller(phrase: Phrase, sentences: readonly ReadSentence[]): Phrase {
  const { sentence } = phrase;
  const words = wordsAt(sentence, phrase);
  if (!/^(?:the|this|these) (?:\S+ ){0,2}\S+$/i.test(words) || namesAt(sentence, phrase).length > 0) return phrase;
  const terms = termsOf(words);
  if (terms.length > 2 || isVague(words)) return phrase;
  const earlier = sentences
    .slice(Math.max(0, sentence.index - SENTENCES_BACK_FOR_A_NOUN), sentence.index)
    .flatMap((each) => {
      const ranges = each.tagged
        ? [...each.tagged.relations.flatMap(({ from, to }) => [from, to]), each.tagged.main]
        : [];
      const phrases = ranges.map((range) => ({ sentence: each, ...placed(each, range) }));
      const telling = phrases.filter((other) => termsOf(wordsAt(each, other)).includes(terms.at(-1)!));
      // Where a shorter phrase has the noun, the one around it tells of more than that.
      return telling.filter(
        (a) => !telling.some((b) => b.start >= a.start && b.end <= a.end && b.end - b.start < a.end - a.start),
      );
    });
  const meant = earlier.find((each) => {
    const said = wordsAt(each.sentence, each);
    // The strike is not what is told of in "the strike has hit sales", or in "talks to end the strike".
    if (FINITE.test(said) && said.toLowerCase().includes(words.toLowerCase())) return false;
    const told = said.replace(
      /(?<=\S) (?:(?:to|of|over|on|from|by|in|end\w*) (?:the|an?) |that |which |to (?=[a-z]+ )).*/,
      '',
    );
    const [own, all] = [termsOf(told), termsOf(said)];
    return own.includes(terms.at(-1)!) && terms.every((term) => all.includes(term)) && all.length > terms.length;
  });
  return meant && !OVER.test(wordsAt(meant.sentence, meant)) && !LOOKS_AHEAD.test(wordsAt(meant.sentence, meant))
    ? meant
    : phrase;
}
