export function cuadWords(text: string): Set<string> {
  return new Set(text.toLowerCase().replace(/[.,;:]/g, '').match(/[^\s/]+/g));
}

/** CUAD's rule: a prediction is right if its words and a label's have a Jaccard index of 0.5 or more. */
export function cuadMatch(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return 2 * shared >= a.size + b.size - shared;
}
