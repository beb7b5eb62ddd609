import type { Range } from './readRecords';

export function cuadWords(text: string): Set<string> {
  return new Set(
    text
      .toLowerCase()
      .replace(/[.,;:]/g, '')
      .match(/[^\s/]+/g),
  );
}

/** CUAD's rule: a prediction is right if its words and a label's have a Jaccard index of 0.5 or more. */
export function cuadMatch(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return 2 * shared >= a.size + b.size - shared;
}

/** Half of the shorter lies in the longer. A label may be a date within a sentence, or many sentences long. */
export function overlaps([start, end]: Range, [otherStart, otherEnd]: Range): boolean {
  return 2 * (Math.min(end, otherEnd) - Math.max(start, otherStart)) >= Math.min(end - start, otherEnd - otherStart);
}
