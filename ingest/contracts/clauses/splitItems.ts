import { follows } from '../../text/ordinals';
import type { Sentence } from '../../text/sentences';

const ITEM = /(?:[:;]|;\s+(?:and|or|and\/or),?)(\s+)(?=\((\w{1,5})\)\s)/g;

/**
 * Splits "shall: (a) pay; and (b) deliver" at its items, as a page that set them as paragraphs would. So a contract has
 * the same clauses whether or not its line breaks survive.
 */
export function splitItems(sentence: Sentence): Sentence[] {
  const { text, start: offset } = sentence;
  const items = Array.from(text.matchAll(ITEM), ({ 0: lead, 1: space = '', 2: label = '', index }) => ({
    label,
    end: index + lead.length - space.length,
    start: index + lead.length,
  }));
  const own = /^\((\w{1,5})\)/.exec(text)?.[1];
  const cuts = items.filter(({ label }, i) => {
    const [before, after] = [items.slice(Math.max(0, i - 12), i), items.slice(i + 1, i + 13)];
    if (/^[aAi1]$/.test(label) && after.some((next) => follows(next.label, label))) return true;
    return [own, ...before.map((each) => each.label)].some((previous) => previous && follows(label, previous));
  });
  return [0, ...cuts.map(({ start }) => start)].map((start, i) => {
    const end = cuts[i]?.end ?? text.length;
    return { ...sentence, start: offset + start, end: offset + end, text: text.slice(start, end) };
  });
}
