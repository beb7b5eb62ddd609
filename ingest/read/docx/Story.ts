import { BULLET } from '../markup/numerals';
import { readsAsHeading } from '../markup/readsAsHeading';
import { tableParagraphs, type Cell } from '../markup/tableParagraphs';
import { WARNINGS } from '../markup/warnings';
import type { Paragraph } from '../Reading';
import { Fields } from './Fields';
import { ParagraphText } from './ParagraphText';
import { child, flagOf, valueOf, type Xml } from './parseXml';
import { unwrapped } from './unwrapped';
import type { WordDocument } from './WordDocument';

const LONGEST_ENTRY = 400;

/** One flow of text, in Word's term: the body, a note, a header or a text box. */
export class Story {
  private readonly fields = new Fields();

  constructor(private readonly document: WordDocument) {}

  /** The paragraphs among some elements, none of them empty. */
  read(elements: Xml[]): Paragraph[] {
    const groups: Paragraph[][] = [];
    let joined: Xml[] = [];
    const endParagraph = (): void => {
      if (joined.length > 0) groups.push(this.paragraph(joined));
      joined = [];
    };
    for (const block of unwrapped(elements)) {
      if (block.name === 'p') {
        joined.push(block);
        const mark = markOf(block);
        if (!this.isDeleted(mark) && !(flagOf(mark, 'specVanish') && flagOf(mark, 'vanish'))) endParagraph();
      } else if (block.name === 'tbl' || block.name === 'altChunk') {
        endParagraph();
        groups.push(block.name === 'tbl' ? this.table(block) : this.attached(block));
      } else if (block.name === 'del' || block.name === 'moveFrom') this.document.warnings.add(WARNINGS.tracked);
    }
    endParagraph();
    return groups.flat().filter(({ text }) => text.trim() !== '');
  }

  /** Paragraphs are shown as one where the marks between them are deleted, or are style separators. */
  private paragraph(parts: Xml[]): Paragraph[] {
    const { styles, numbering } = this.document;
    const owner = parts.find((part) => !this.isDeleted(markOf(part)));
    const properties = child(owner ?? parts[0], 'pPr');
    const format = styles.paragraph(properties);
    // An empty paragraph that only carries a section break is not on the page.
    const counted = owner && !(child(properties, 'sectPr') && parts.length === 1 && !child(owner, 'r'));
    const number = counted ? numbering.ofParagraph(format) : '';
    const content = new ParagraphText(this.document, this.fields, format);
    for (const part of parts) content.read(part, styles.paragraph(child(part, 'pPr')).run);
    this.fields.endParagraph();

    // A hidden paragraph uses up its number without showing it. A bullet alone says nothing.
    const unseen =
      content.text.trim() === '' && (number.startsWith(BULLET) || styles.run(markOf(owner), format.run).hidden);
    const heading = format.outline !== undefined && readsAsHeading(content.text);
    const role = isContentsEntry(owner, content, format.contents) ? 'contents' : heading ? 'heading' : undefined;
    const text = unseen ? '' : number + content.text.trimStart();
    return [{ text, role }, ...content.anchored.flatMap((each) => this.attached(each))];
  }

  private attached({ name, attributes, children }: Xml): Paragraph[] {
    if (name === 'txbxContent') return new Story(this.document).read(children);
    if (name === 'textpath') return [{ text: attributes.string ?? '' }];
    const id = attributes.dm ?? attributes.id ?? '';
    const { embedded, warnings } = this.document;
    const paragraphs = embedded.get(id);
    if (!paragraphs) warnings.add(WARNINGS.embedded);
    // Once each, so that a small file cannot repeat a large part without end.
    else embedded.set(id, []);
    return paragraphs ?? [];
  }

  private table(table: Xml): Paragraph[] {
    const rows = unwrapped(table.children).filter((row) => row.name === 'tr' && !this.isDeleted(child(row, 'trPr')));
    return tableParagraphs(
      rows.map((row) => unwrapped(row.children).flatMap((cell) => (cell.name === 'tc' ? [this.cell(cell)] : []))),
    );
  }

  private cell(cell: Xml): Cell {
    const properties = child(cell, 'tcPr');
    const covered = child(properties, 'vMerge') && valueOf(properties, 'vMerge') !== 'restart';
    // Word leaves an empty paragraph under a merged cell, and gives it no number.
    if (this.isDeleted(properties) || (covered && !cell.children.some((each) => child(each, 'r')))) return [];
    return this.read(cell.children);
  }

  private isDeleted(properties: Xml | undefined): boolean {
    const changes = properties?.children.filter(({ name }) =>
      /^(?:ins|del|move(?:From|To)|cell(?:Ins|Del))$/.test(name),
    );
    if (!changes?.length) return false;
    this.document.warnings.add(WARNINGS.tracked);
    return changes.some(({ name }) => /del|From/i.test(name));
  }
}

function markOf(paragraph: Xml | undefined): Xml | undefined {
  return child(child(paragraph, 'pPr'), 'rPr');
}

/** The field alone is not enough: one whose end was lost would make contents of the whole contract. */
function isContentsEntry(paragraph: Xml | undefined, { text, inContents }: ParagraphText, styled: boolean): boolean {
  if (text.length > LONGEST_ENTRY) return false;
  return styled || (inContents && (/\t[\w-]{1,6}\s*$/.test(text) || child(paragraph, 'hyperlink') !== undefined));
}
