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
  /** The text of inserted files, charts and diagrams, by the id of their relationship. */
  embedded: Map<string, Paragraph[]>;
  warnings: Set<string>;
}

export const WARNINGS = {
  tracked:
    'It has tracked changes, and was read as if all were accepted: insertions and moves kept, deletions dropped.',
  comments: 'Its comments were not read.',
  hidden: 'It has hidden text, which was not read. Unhide it in Word to have it read.',
  embedded:
    'It has an embedded file, object or chart, which was not read. Paste its text into the document to have it read.',
  pictures: 'It has large pictures, and any text in them was not read. Save it as PDF to have scanned pages read.',
};
