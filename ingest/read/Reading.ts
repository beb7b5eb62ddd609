import type { BlockRole, Layout } from '../text/Layout';

/** What a reader makes of one document's bytes. */
export interface Reading {
  text: string;
  layout?: Layout;
  title?: string | null;
  /** In whatever spelling its source has. */
  date?: string | null;
  url?: string | null;
  publisher?: string | null;
  issuer?: string | null;
  period?: string | null;
  warnings: string[];
}

/** A paragraph, heading, list item or table row, with its number as the source shows it. */
export interface Paragraph {
  text: string;
  role?: BlockRole;
  /** Counted from 1, where the source has pages. */
  page?: number;
}

/** Joins paragraphs, given in reading order, with an empty line between each two. */
export function laidOut(paragraphs: Iterable<Paragraph>): { text: string; layout: Layout } {
  const layout: Layout = { pageStarts: [], blocks: [] };
  let text = '';
  for (const { text: untrimmed, role, page = 0 } of paragraphs) {
    const words = untrimmed.trim();
    if (words === '') continue;
    if (text !== '') text += '\n\n';
    while (layout.pageStarts.length < page) layout.pageStarts.push(text.length);
    if (role) layout.blocks.push({ start: text.length, end: text.length + words.length, role });
    text += words;
  }
  return { text, layout };
}
