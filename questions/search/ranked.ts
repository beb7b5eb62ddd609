import clamp from 'lodash/clamp';
import sortBy from 'lodash/sortBy';
import sumBy from 'lodash/sumBy';
import { contentWords, stemOf } from '../../ingest/text/contentWords';
import type { Embed } from '../../inference/loadEncoder';
import { cosine, vectorAt, type Vectors } from '../../inference/vectors';
import { wordFeatures } from '../../ingest/contracts/wordFeatures';
import type { Sought } from './soughtAs';

export interface Candidate {
  id: string;
  text: string;
  /** The heading that it stands under. */
  heading?: string | null;
  /** Only a contract's operative sentences have one stored. */
  vector?: Vectors;
  /** It is a contract's heading, recital or signature line, which seldom answers anything. */
  isFrame: boolean;
}

const [K1, B] = [1.2, 0.3];
/** The share of a score that is meaning, what a heading's word counts for, and what a frame's score is cut to. */
const [MEANING, HEADING, FRAME] = [0.76, 0.7, 0.65];
const LEAST_COSINE = 0.25;
const EMBEDDED_CHARACTERS = 1000;

/**
 * The candidates that fit, best first, scored from 0 to 1 by meaning and by BM25. One with no vector is ranked only if
 * it is among the `embedded` best by wording.
 */
export async function ranked<C extends Candidate>(
  sought: Sought,
  candidates: readonly C[],
  embed: Embed,
  embedded: number,
): Promise<{ candidate: C; score: number }[]> {
  const wordings = byWording(sought.text, candidates);
  const all = candidates.map((candidate, i) => ({ candidate, vector: candidate.vector, wording: wordings[i]! }));
  const lacking = sortBy(all, ({ wording }) => -wording, 'candidate.id')
    .slice(0, embedded)
    .filter(({ vector, wording, candidate }) => !vector && (wording > 0 || !candidate.isFrame));
  if (lacking.length > 0) {
    const vectors = await embed(lacking.map(({ candidate }) => candidate.text.slice(0, EMBEDDED_CHARACTERS)));
    lacking.forEach((each, i) => (each.vector = vectorAt(vectors, i)));
  }

  const scored = all.flatMap(({ candidate, vector, wording }) => {
    const fit = candidate.vector
      ? fitAsAnswer(sought, candidate.text, candidate.vector)
      : vector && cosine(sought.vector, vector);
    const meaning = clamp(fit ?? 0, 0, 1);
    if (!vector || (wording === 0 && meaning < LEAST_COSINE)) return [];
    return { candidate, score: (MEANING * meaning + (1 - MEANING) * wording) * (candidate.isFrame ? FRAME : 1) };
  });
  return sortBy(scored, ({ score }) => -score, 'candidate.id');
}

function fitAsAnswer({ answer, answerWords }: Sought, text: string, vector: Vectors): number {
  if (!answerWords) return cosine(answer, vector);
  const words = wordFeatures(text);
  return cosine(answer, vector) + 0.3 * words.length ** -0.35 * sumBy(words, (word) => answerWords.get(word) ?? 0);
}

/** BM25 among the candidates, against what a sentence with every word would get, and kept below 1. */
function byWording(text: string, candidates: readonly Candidate[]): number[] {
  const stemsIn = (words: string): string[] => contentWords(words).map(stemOf);
  const sought = new Set(stemsIn(text));
  const bags = candidates.map(({ text, heading }) => {
    const stems = stemsIn(text);
    const counts = new Map<string, number>();
    const add = (weight: number) => (stem: string) =>
      sought.has(stem) && counts.set(stem, (counts.get(stem) ?? 0) + weight);
    stems.forEach(add(1));
    stemsIn(heading ?? '').forEach(add(HEADING));
    return { counts, length: stems.length };
  });
  const usualLength = bags.reduce((sum, { length }) => sum + length, 1) / bags.length;
  const having = new Map<string, number>();
  for (const { counts } of bags) for (const stem of counts.keys()) having.set(stem, (having.get(stem) ?? 0) + 1);
  const weightOf = (stem: string): number => Math.log((bags.length + 1) / ((having.get(stem) ?? 1) + 0.5));
  const whole = [...sought].reduce((sum, stem) => sum + weightOf(stem), 0);

  return bags.map(({ counts, length }) => {
    let sum = 0;
    const damping = K1 * (1 - B + (B * length) / usualLength);
    for (const [stem, count] of counts) sum += (weightOf(stem) * count * (K1 + 1)) / (count + damping);
    return sum && Math.tanh(sum / whole);
  });
}
