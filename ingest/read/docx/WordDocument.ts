import type { Paragraph } from '../Reading';
import type { Notes } from './Notes';
import type { Numbering } from './Numbering';
import type { Styles } from './Styles';

/** What the body, notes, headers and footers of one file are read with. */
export interface WordDocument {
  styles: Styles;
  numbering: Numbering;
  footnotes: Notes;
  endnotes: Notes;
  /** The text of inserted files and diagrams, by the id of their relationship. */
  embedded: Map<string, Paragraph[]>;
  warnings: Set<string>;
}
