import { bestSpan, bestSpanPair, logSoftmax, positiveRuns, type Pointers, type Span } from './pointers';
import { openSession, row } from './session';
import { weightsOf, type ModelName } from './shippedModel';
import { CLS, SEP, type Window, type WordPieces } from './WordPieces';

type Range = { start: number; end: number };

/** What a relation has whether or not it lies in one sentence. */
export interface Tagged {
  cues: Range[];
  confidence: number;
  /** The chance of each kind, and of each stance. */
  kinds: number[];
  stances: number[];
}

export interface TaggedRelation extends Tagged {
  from: Range;
  to: Range;
  /** The sentence's speaker says it, if there is one. */
  attributed: boolean;
}

export interface TaggedSentence {
  relations: TaggedRelation[];
  /** The main statement, without its source or its reasons. */
  main: Range;
  speaker: Range | null;
  /** A relation between the main statement and that of the sentence before. */
  link: (Tagged & { fromBefore: boolean }) | null;
}

/** Gives nothing for a text of under two words. */
export type TagRelations = (text: string, before?: string) => Promise<TaggedSentence | undefined>;

export const TAGGER_MAX_TOKENS = 192;

// The outputs are laid out as `Reading` in training/causal/reader.py says.
const [CHANNELS, PARTS, KINDS, STANCES, SIDES] = [5, 5, 4, 3, 3];
const LONGEST_SPEAKER = 12;

/** A model with a few slots, each of which may hold one relation between two spans of a sentence. */
export async function loadRelationTagger(name: ModelName, pieces: WordPieces): Promise<TagRelations> {
  const run = await openSession(weightsOf(name));
  return async (text, before = '') => {
    const previous = row(pieces.windows(before, TAGGER_MAX_TOKENS).at(-1)?.ids ?? [CLS, SEP]);
    let sentence: TaggedSentence | undefined;
    for (const window of pieces.windows(text, TAGGER_MAX_TOKENS)) {
      if (window.words.length < 2) continue;
      const starts = window.ids.map(() => 0);
      for (const token of window.firstTokens) starts[token] = 1;
      const outputs = await run({ input_ids: row(window.ids), starts: row(starts), before: previous });
      const [presence, marks, manners, parts, whole] = outputs;
      sentence ??= { relations: [], ...partsOf(window, parts!, whole!) };
      sentence.relations.push(...relationsOf(window, presence!, marks!, manners!));
    }
    return sentence;
  };
}

function relationsOf(
  window: Window,
  presence: Float32Array,
  marks: Float32Array,
  manners: Float32Array,
): TaggedRelation[] {
  const relations: TaggedRelation[] = [];
  for (let slot = 0; slot < presence.length && presence[slot]! > 0; slot++) {
    const channel = (c: number): number[] =>
      window.firstTokens.map((token) => marks[(token * presence.length + slot) * CHANNELS + c]!);
    const pointers = (c: number): Pointers => ({ starts: logSoftmax(channel(c)), ends: logSoftmax(channel(c + 1)) });
    const { a, b, score } = bestSpanPair(pointers(0), pointers(2));
    const [from, to] = [rangeOf(window, a), rangeOf(window, b)];
    if (relations.some((other) => mostlySame(other.from, from) && mostlySame(other.to, to))) continue;
    const manner = manners.subarray(slot * (KINDS + STANCES + 1));
    relations.push({
      from,
      to,
      cues: positiveRuns(channel(4)).map((span) => rangeOf(window, span)),
      // That there is a relation, times the geometric mean of its four boundaries' probabilities.
      confidence: Math.exp(score / 4) / (1 + Math.exp(-presence[slot]!)),
      ...classesOf(manner),
      attributed: manner[KINDS + STANCES]! > 0,
    });
  }
  return relations;
}

function partsOf(window: Window, parts: Float32Array, whole: Float32Array): Omit<TaggedSentence, 'relations'> {
  const channel = (c: number): number[] => window.firstTokens.map((token) => parts[token * PARTS + c]!);
  const [unrelated, fromBefore, toBefore] = chances(whole.subarray(1, 1 + SIDES)) as [number, number, number];
  const confidence = Math.max(fromBefore, toBefore);
  return {
    main: rangeOf(window, bestSpan(channel(0), channel(1), Infinity)),
    speaker: whole[0]! > 0 ? rangeOf(window, bestSpan(channel(2), channel(3), LONGEST_SPEAKER)) : null,
    link:
      confidence > unrelated
        ? {
            fromBefore: fromBefore > toBefore,
            cues: positiveRuns(channel(4)).map((span) => rangeOf(window, span)),
            confidence,
            ...classesOf(whole.subarray(1 + SIDES)),
          }
        : null,
  };
}

function classesOf(logits: Float32Array): Pick<Tagged, 'kinds' | 'stances'> {
  return { kinds: chances(logits.subarray(0, KINDS)), stances: chances(logits.subarray(KINDS, KINDS + STANCES)) };
}

function rangeOf({ words }: Window, [first, last]: Span): Range {
  return { start: words[first]!.start, end: words[last]!.end };
}

function chances(logits: Float32Array): number[] {
  return logSoftmax([...logits]).map(Math.exp);
}

function mostlySame(a: Range, b: Range): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return shared > 0.8 * Math.min(a.end - a.start, b.end - b.start);
}
