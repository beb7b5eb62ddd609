import type { Layout } from './Layout';

/** Where each page begins: as the reader saw it, else after each form feed. Empty if there are no pages. */
export function pageStartsOf(text: string, layout?: Layout): number[] {
  if (layout?.pageStarts.length) return layout.pageStarts;
  const feeds = Array.from(text.matchAll(/\f/g), ({ index }) => index + 1);
  return feeds.length > 0 ? [0, ...feeds] : [];
}
