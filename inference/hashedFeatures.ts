const BUCKETS = 2 ** 16;

const OPENING_CHARACTERS = 3000;
const HEAD_WORDS = 40;

/**
 * Counts of the words and word pairs that open a text, by hash bucket. The first few words, where a
 * title stands, are counted apart as well.
 */
export function hashedFeatures(text: string): { buckets: number[]; counts: number[] } {
  const opening = text
    .slice(0, OPENING_CHARACTERS * 10)
    .replace(/\s+/g, ' ')
    .slice(0, OPENING_CHARACTERS);
  const words = opening.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const counts = new Map<number, number>();
  words.forEach((word, i) => {
    for (const feature of [word, `${word} ${words[i + 1] ?? ''}`]) {
      for (const each of i < HEAD_WORDS ? [feature, `^${feature}`] : [feature]) {
        const bucket = fnv1a(each) % BUCKETS;
        counts.set(bucket, (counts.get(bucket) ?? 0) + 1);
      }
    }
  });
  return { buckets: [...counts.keys()], counts: [...counts.values()] };
}

export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash ^ (hash >>> 16)) >>> 0;
}
