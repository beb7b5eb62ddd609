import { bestSpanPair, type Pointers, type Span } from './bestSpanPair';
import { openSession, row } from './session';
import { weightsOf, type ModelName } from './shippedModel';
import type { Window, WordPieces } from './WordPieces';

type Range = { start: number; end: number };

export interface TaggedRelation {
  from: Range;
  to: Range;
  cues: Range[];
  confidence: number;
}

export type TagRelations = (text: string) => Promise<TaggedRelation[]>;

export const TAGGER_MAX_TOKENS = 192;

/** For each slot and token: start and end of `from`, start and end of `to`, and being part of a cue. */
const CHANNELS = 5;

/** A model with a few slots, each of which may hold one relation between two spans of a sentence. */
export async function loadRelationTagger(name: ModelName, pieces: WordPieces): Promise<TagRelations> {
  const run = await openSession(weightsOf(name));
  return async (text) => {
    const relations: TaggedRelation[] = [];
    for (const window of pieces.windows(text, TAGGER_MAX_TOKENS)) {
      if (window.words.length < 2) continue;
      const [presence, marks] = await run({ input_ids: row(window.ids) });
      relations.push(...decode(window, presence!, marks!));
    }
    return relations;
  };
}

function decode({ words, firstTokens }: Window, presence: Float32Array, marks: Float32Array): TaggedRelation[] {
  const rangeOf = ([first, last]: Span): Range => ({ start: words[first]!.start, end: words[last]!.end });
  const relations: TaggedRelation[] = [];
  for (let slot = 0; slot < presence.length && presence[slot]! > 0; slot++) {
    const channel = (c: number): number[] =>
      firstTokens.map((token) => marks[(token * presence.length + slot) * CHANNELS + c]!);
    const pointers = (c: number): Pointers => ({ starts: logSoftmax(channel(c)), ends: logSoftmax(channel(c + 1)) });
    const { a, b, score } = bestSpanPair(pointers(0), pointers(2));
    const [from, to] = [rangeOf(a), rangeOf(b)];
    if (relations.some((other) => mostlySame(other.from, from) && mostlySame(other.to, to))) continue;
    // That there is a relation, times the geometric mean of its four boundaries' probabilities.
    const confidence = Math.exp(score / 4) / (1 + Math.exp(-presence[slot]!));
    relations.push({ from, to, cues: positiveRuns(channel(4)).map(rangeOf), confidence });
  }
  return relations;
}

function logSoftmax(logits: number[]): number[] {
  const max = Math.max(...logits);
  const total = max + Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - max), 0));
  return logits.map((logit) => logit - total);
}

function positiveRuns(logits: number[]): Span[] {
  const runs: Span[] = [];
  logits.forEach((logit, i) => {
    if (logit <= 0) return;
    const run = runs.at(-1);
    if (run?.[1] === i - 1) run[1] = i;
    else runs.push([i, i]);
  });
  return runs;
}

function mostlySame(a: Range, b: Range): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return shared > 0.8 * Math.min(a.end - a.start, b.end - b.start);
}
