import { stem } from 'porter2';
import { fnv1a } from '../../inference/hashedFeatures';

/** All numbers are one word, and so are all redactions. */
export function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}{1,30}|\d[\d,.]*|[$€£%]|\[/gu) ?? [];
  return words.map((word) => (/^\d/.test(word) ? '0' : stem(word)));
}

export function withPairs(words: string[]): string[] {
  return [...words, ...words.slice(1).map((word, i) => `${words[i]} ${word}`)];
}

const MOST_CHARACTERS = 4000;

/** A sentence's length, words and word pairs. */
export function wordFeatures(sentence: string): number[] {
  const stems = stemsOf(sentence.slice(0, MOST_CHARACTERS));
  return hashesOf([`length ${Math.round(2 * Math.log2(1 + stems.length))}`, ...withPairs(stems)]);
}

/** Each model keeps the hashes that it was trained on and ignores the rest. */
export function hashesOf(features: string[]): number[] {
  return [...new Set(features.map(fnv1a))];
}
