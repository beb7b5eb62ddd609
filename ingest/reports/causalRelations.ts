import { RelationKind, Stance } from '../../graph/vocabulary';
import type { Tagged } from '../../inference/loadRelationTagger';
import { overlap, type Range } from '../text/Range';
import { isVague, mainOf, resolved, type Phrase } from './antecedents';
import { placed, wordsAt, type ReadSentence } from './ReadSentence';
import { isForecast } from './wording';

export interface FoundRelation {
  cause: Phrase;
  effect: Phrase;
  signals: Range[];
  confidence: number;
  kind: RelationKind;
  stance: Stance;
  speaker: string | null;
  /** The sentence that states it. */
  sentence: ReadSentence;
}

/** To take a denial for evidence is the worse mistake. */
const LEAST_CHANCE_OF_DENIAL = 0.3;

/** What is left of the confidence in a relation that is only suggested. */
const DOUBT = 0.5;
const TIME_OF_DAY = /^the (?:\S+ )?(?:markets?|exchange|session) (?:had )?(?:closed|opened)$/i;

export function findRelations(sentences: readonly ReadSentence[]): FoundRelation[] {
  return sentences.flatMap((sentence) => {
    const tagged = sentence.tagged?.relations ?? [];
    const plainly = (range: Range): Phrase => resolved({ sentence, ...placed(sentence, range) }, sentences);
    const phrase = (range: Range): Phrase => {
      const held = tagged.find(({ from, to }) =>
        [from, to].every(({ start, end }) => start >= range.start && end <= range.end),
      );
      // In "the rain ruined the crop", the effect has no subject and says too little.
      return { ...plainly(range), gist: held && held.to.start < held.from.start ? plainly(held.to) : undefined };
    };
    const inner = tagged.map((relation) => ({
      ...mannerOf(relation, sentence, relation.attributed),
      cause: phrase(relation.from),
      effect: phrase(relation.to),
    }));
    return [...linkOf(sentence, sentences, inner), ...inner]
      .map(hedgedIfForecast)
      .flatMap(doubted)
      .filter(
        ({ cause, effect }) =>
          [cause, effect].every((each) => /[\p{L}\d]/u.test(wordsAt(each.sentence, each))) && !overlap(cause, effect),
      );
  });
}

/** What the model has met too seldom to know: "despite" is no cause, and "comes as" seldom is. */
function doubted(relation: FoundRelation): FoundRelation[] {
  const { cause, effect, kind, sentence, confidence } = relation;
  const before = wordsAt(cause.sentence, { start: cause.start - 20, end: cause.start });
  if (kind === RelationKind.CAUSE && /\b(?:despite|in spite of|regardless of|notwithstanding)$/i.test(before))
    return [];
  if (/\b(?:after|before|since)$/i.test(before) && TIME_OF_DAY.test(wordsAt(cause.sentence, cause))) return [];
  const beside = relation.signals.some(({ start, end }) =>
    /\b(?:comes?|came) as$/.test(wordsAt(sentence, { start: start - 6, end })),
  );
  return [beside || cause.isGuess || effect.isGuess ? { ...relation, confidence: confidence * DOUBT } : relation];
}

/** However firmly it is put, what is still to come is a forecast. */
function hedgedIfForecast(relation: FoundRelation): FoundRelation {
  const { kind, stance, effect } = relation;
  const isToCome =
    kind === RelationKind.CAUSE && stance === Stance.STATED && isForecast(wordsAt(effect.sentence, effect));
  return isToCome ? { ...relation, stance: Stance.HEDGED } : relation;
}

/** The relation with the sentence before, unless a vague phrase has given it already. */
function linkOf(sentence: ReadSentence, sentences: readonly ReadSentence[], inner: FoundRelation[]): FoundRelation[] {
  const [link, own, other] = [sentence.tagged?.link, mainOf(sentence), mainOf(sentences[sentence.index - 1])];
  if (!link || !own || !other || isVague(wordsAt(sentence, own))) return [];
  if (inner.some(({ cause, effect }) => cause.sentence !== effect.sentence)) return [];
  const before = resolved(other, sentences);
  const [cause, effect] = link.fromBefore ? [before, own] : [own, before];
  const manner = mannerOf(link, sentence, true);
  return [{ ...manner, confidence: manner.confidence * (link.cues.length > 0 ? 1 : DOUBT), cause, effect }];
}

function mannerOf(
  { cues, confidence, kinds, stances }: Tagged,
  sentence: ReadSentence,
  attributed: boolean,
): Omit<FoundRelation, 'cause' | 'effect'> {
  const likeliest = (chances: number[]): number => chances.indexOf(Math.max(...chances));
  const kind = Object.values(RelationKind)[likeliest(kinds)]!;
  const isDenied = stances[Object.values(Stance).indexOf(Stance.DENIED)]! >= LEAST_CHANCE_OF_DENIAL;
  const stance = isDenied ? Stance.DENIED : Object.values(Stance)[likeliest(stances)]!;
  return {
    signals: cues.map((cue) => placed(sentence, cue)),
    confidence: confidence * Math.sqrt(Math.max(...kinds) * Math.max(...stances)),
    kind,
    stance: kind === RelationKind.CONDITION && stance === Stance.STATED ? Stance.HEDGED : stance,
    speaker: (attributed && sentence.speaker?.name) || null,
    sentence,
  };
}
