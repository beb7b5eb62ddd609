import { readsAsHeading } from '../markup/readsAsHeading';
import { tableParagraphs, type Cell } from '../markup/tableParagraphs';
import type { Paragraph } from '../Reading';
import { Fields } from './Fields';
import { chosenContent, ParagraphText } from './ParagraphText';
import { child, flagOf, valueOf, type Xml } from './parseXml';
import { WARNINGS, type WordDocument } from './WordDocument';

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
        if (!this.isDeleted(markOf(block)) && !flagOf(markOf(block), 'specVanish')) endParagraph();
      } else if (block.name === 'tbl' || block.name === 'altChunk') {
        endParagraph();
        groups.push(block.name === 'tbl' ? this.table(block) : this.attached(block));
      }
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

    const unseen = content.text.trim() === '' && styles.run(markOf(owner), format.run).hidden;
    const heading = format.outline !== undefined && readsAsHeading(content.text);
    const role = content.inContents || format.contents ? 'contents' : heading ? 'heading' : undefined;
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

/** Elements, with content controls and other wrappers replaced by what they hold. */
export function unwrapped(elements: Xml[]): Xml[] {
  return elements.flatMap((element) => {
    if (element.name === 'AlternateContent') return unwrapped(chosenContent(element)?.children ?? []);
    return /^(?:sdt|sdtContent|customXml|smartTag|ins|moveTo|sect)$/.test(element.name)
      ? unwrapped(element.children)
      : element;
  });
}
