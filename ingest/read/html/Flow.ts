import type { BlockRole } from '../../text/Layout';
import { isListLabel } from '../markup/isListLabel';
import { BULLET } from '../markup/numerals';
import { readsAsHeading } from '../markup/readsAsHeading';
import type { Paragraph } from '../Reading';
import { BACK_LINK } from './withFurniture';

/** What the elements around some text say about it. */
export interface Setting {
  role?: BlockRole;
  /** Whether spaces and line breaks are shown as they are written. */
  preformatted?: boolean;
  linked?: boolean;
}

/** Gathers text into paragraphs and pages as a browser lays it out. */
export class Flow {
  private paragraphs: Paragraph[] = [];
  private text = '';
  /** That of the paragraph's first word. */
  private setting?: Setting;
  /** The number that waits for the next words. */
  private label = '';
  private page = 1;
  private pageIsEmpty = true;

  write(text: string, setting: Setting = {}): void {
    if (/\S/.test(text)) this.setting ??= setting;
    this.text += setting.preformatted ? text.replace(/\r\n?/g, '\n') : text.replace(/\s+/g, ' ');
  }

  breakLine(): void {
    this.text += '\n';
  }

  addLabel(label: string): void {
    if (this.setting) this.write(` ${label} `);
    else if (label !== '') this.label += `${label} `;
  }

  addPicture(): void {
    this.pageIsEmpty = false;
  }

  /** Sets what `read` writes on lines of its own. With `besideNext`, a lone number goes in front of the next block. */
  block(read: () => void, besideNext = false): void {
    this.endParagraph();
    const waiting = this.label;
    read();
    this.endParagraph(besideNext);
    if (!besideNext && waiting === '') this.endLabel();
  }

  /** Filings often mark one break twice, after a page and before the next. */
  breakPage(): void {
    this.endParagraph();
    if (!this.pageIsEmpty) this.page++;
    this.pageIsEmpty = true;
  }

  /** The paragraphs that `read` writes, which are kept out of the flow. */
  capture(read: () => void): Paragraph[] {
    this.endParagraph();
    const outer = this.paragraphs;
    const inner = (this.paragraphs = []);
    this.block(read);
    this.paragraphs = outer;
    return inner;
  }

  append(paragraphs: Paragraph[]): void {
    for (const paragraph of paragraphs) this.paragraphs.push(paragraph);
  }

  private endParagraph(besideNext = false): void {
    const { text, setting } = this;
    this.text = '';
    this.setting = undefined;
    if (!setting) return;
    const tidy = (line: string): string => (setting.preformatted ? line.trimEnd() : line.trim().replace(/ {2,}/g, ' '));
    const parts = text
      .split('\n')
      .map(tidy)
      .join('\n')
      .trim()
      .split(/\n{2,}/);
    for (const words of parts.map((part) => part.trim())) {
      if (besideNext && parts.length === 1 && isListLabel(words)) this.addLabel(words);
      else this.add(words, roleOf(words, setting));
    }
  }

  /** An item with no words still shows its number. */
  private endLabel(): void {
    if (this.label.replaceAll(BULLET, '').trim() !== '') this.add('');
    this.label = '';
  }

  private add(words: string, role?: BlockRole): void {
    this.paragraphs.push({ text: (this.label + words).trimEnd(), role, page: this.page });
    this.label = '';
    this.pageIsEmpty &&= role === 'furniture';
  }
}

function roleOf(words: string, { role, linked }: Setting): BlockRole | undefined {
  if (linked && BACK_LINK.test(words)) return 'furniture';
  return role === 'heading' && !readsAsHeading(words) ? undefined : role;
}
