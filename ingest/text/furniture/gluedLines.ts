import type { Line } from '../lines';
import { LEGEND } from '../wording';
import type { Aside } from './Aside';

const [SHORTEST, LONGEST] = [40, 600];
const FEWEST_PAGES = 4;

/** Where line breaks were lost, a header is the start of each page's first paragraph, and a footer the end of its last. */
export function findGluedLines(firsts: readonly Line[], lasts: readonly Line[]): Aside[] {
  const backwards = (text: string): string => text.slice(-LONGEST).split('').reverse().join('');
  const heads = sharedOpenings(firsts.map(({ text }) => text.slice(0, LONGEST)));
  const tails = sharedOpenings(lasts.map(({ text }) => backwards(text)));
  const aside = ({ text, start }: Line, from: number, to: number): Aside[] =>
    to > from
      ? [{ start: start + from, end: start + to, kind: LEGEND.test(text.slice(from, to)) ? 'note' : 'page' }]
      : [];
  return [
    ...firsts.flatMap((line, i) => aside(line, 0, heads[i]!)),
    ...lasts.flatMap((line, i) => aside(line, line.text.length - tails[i]!, line.text.length)),
  ];
}

/** For each text, the length of the whole words that it opens with in common with a third of them all. */
function sharedOpenings(texts: readonly string[]): number[] {
  const groups = new Map<string, { words: string; count: number }>();
  for (const text of texts) {
    const group = groups.get(text.slice(0, SHORTEST)) ?? { words: `${text} `, count: 0 };
    let length = 0;
    while (length < group.words.length && group.words[length] === `${text} `[length]) length++;
    groups.set(text.slice(0, SHORTEST), { words: group.words.slice(0, length), count: group.count + 1 });
  }
  return texts.map((text) => {
    const { words, count } = groups.get(text.slice(0, SHORTEST))!;
    const whole = words.slice(0, words.lastIndexOf(' ') + 1).trimEnd().length;
    return count >= Math.max(FEWEST_PAGES, texts.length / 3) && whole >= SHORTEST && whole < LONGEST - 1 ? whole : 0;
  });
}
