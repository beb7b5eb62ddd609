import sortedLastIndex from 'lodash/sortedLastIndex';
import type { Layout } from './Layout';
import { passage, type Passage, type Range } from './Range';

/** Gives a range with the document's own text, and the page that it starts on. */
export type Quote = (range: Range) => Passage & { page: number | null };

/** Where each page begins: as the reader saw it, else after each form feed. Empty if there are no pages. */
export function pageStartsOf(text: string, layout?: Layout): number[] {
  if (layout?.pageStarts.length) return layout.pageStarts;
  const feeds = Array.from(text.matchAll(/\f/g), ({ index }) => index + 1);
  return feeds.length > 0 ? [0, ...feeds] : [];
}

export function quoter({ text, pageStarts }: { text: string; pageStarts: readonly number[] }): Quote {
  return ({ start, end }) => ({
    ...passage(text, start, end),
    page: pageStarts.length > 0 ? Math.max(1, sortedLastIndex(pageStarts, start)) : null,
  });
}
