import type { BlockRole } from '../../text/Layout';
import { isListLabel } from '../markup/isListLabel';
import { readsAsHeading } from '../markup/readsAsHeading';
import type { Paragraph } from '../Reading';

/** What the elements around some text say about it. */
export interface Setting {
  role?: BlockRole;
  /** Whether spaces and line breaks are shown as they are written. */
  preformatted?: boolean;
}

/** Gathers text into paragraphs and pages as a browser lays it out. */
export class Flow {
  private paragraphs: Paragraph[] = [];
  private text = '';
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
    if (label !== '') this.label += `${label} `;
  }

  /** An item with no words still shows its number. */
  endItem(): void {
    this.endParagraph();
    if (this.label !== '') this.add('');
  }

  /** With `besideNext`, what follows is set on the same line, so a lone number belongs to it. */
  endParagraph(besideNext = false): void {
    const { text, setting } = this;
    this.text = '';
    this.setting = undefined;
    if (!setting) return;
    const lines = text
      .split('\n')
      .map((line) => (setting.preformatted ? line.trimEnd() : line.trim().replace(/ {2,}/g, ' ')));
    for (const part of lines.join('\n').split(/\n{2,}/)) {
      const words = part.trim();
      if (besideNext && isListLabel(words)) this.addLabel(words);
      else if (words !== '')
        this.add(words, setting.role === 'heading' && !readsAsHeading(words) ? undefined : setting.role);
    }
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
    read();
    this.endParagraph();
    this.paragraphs = outer;
    return inner;
  }

  append(paragraphs: Paragraph[]): void {
    for (const paragraph of paragraphs) this.paragraphs.push(paragraph);
  }

  private add(words: string, role?: BlockRole): void {
    this.paragraphs.push({ text: this.label + words, role, page: this.page });
    this.label = '';
    this.pageIsEmpty = false;
  }
}
