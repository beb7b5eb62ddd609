import sortedLastIndex from 'lodash/sortedLastIndex';
import type { Node } from './model';

/** Gives a range with the document's own text, and the page that it starts on. */
export type Quote = (range: {
  start: number;
  end: number;
}) => Pick<Node<'Sentence'>, 'start' | 'end' | 'text' | 'page'>;

export function quoter({ text, pageStarts }: Pick<Node<'Content'>, 'text' | 'pageStarts'>): Quote {
  return ({ start, end }) => ({
    start,
    end,
    text: text.slice(start, end),
    page: pageStarts.length > 0 ? Math.max(1, sortedLastIndex(pageStarts, start)) : null,
  });
}
