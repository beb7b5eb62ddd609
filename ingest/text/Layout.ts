import type { Range } from './Range';

/**
 * What a source's own formatting says of a paragraph. `furniture` is a running header or footer or a page
 * number, `note` a footnote or endnote, `contents` an entry of a generated table of contents, and `row` a
 * row of a table, whose cells are separated by tabs.
 */
export type BlockRole = 'furniture' | 'note' | 'contents' | 'heading' | 'row';

export interface Block extends Range {
  role: BlockRole;
}

/** What a reader saw that the text alone does not show. */
export interface Layout {
  /** Where each page begins in the text, an empty page included. Empty where the source has no pages. */
  pageStarts: number[];
  /** The paragraphs that have a role, in reading order. */
  blocks: Block[];
}
