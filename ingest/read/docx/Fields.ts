import type { Field } from './fieldText';
import { child, type Xml } from './parseXml';

interface OpenField extends Field {
  stage: 'code' | 'result' | 'replaced';
  /** Whether it stands where nothing is shown, such as in another field's code. */
  unseen: boolean;
  contents: boolean;
}

/** Follows fields, which are marked only by where they begin, show their result and end, and may span paragraphs. */
export class Fields {
  private readonly open: OpenField[] = [];

  /** Whether text at this point is on the page. */
  get showing(): boolean {
    const field = this.open.at(-1);
    return !field || (!field.unseen && field.stage !== 'replaced');
  }

  get inContents(): boolean {
    return this.open.at(-1)?.contents ?? false;
  }

  addCode(code: string): void {
    const field = this.open.at(-1);
    if (field?.stage === 'code') field.code += code;
  }

  /** Takes a `fldChar`, and gives the text that stands in its place. */
  pass(mark: Xml, workOut: (field: Field) => string | undefined): string {
    const field = this.open.at(-1);
    const type = mark.attributes.fldCharType;
    if (type === 'begin') {
      const unseen = !this.showing || field?.stage === 'code';
      this.open.push({ code: '', form: child(mark, 'ffData'), stage: 'code', unseen, contents: this.inContents });
      return '';
    }
    if (type === 'end') this.open.pop();
    if (field?.stage !== 'code' || field.unseen) return '';
    const text = workOut(field);
    field.stage = text === undefined ? 'result' : 'replaced';
    field.contents ||= /^\s*TOC\b/i.test(field.code);
    return text ?? '';
  }

  /** Only a stored result goes on past a paragraph, so a field that was never closed cannot hide the rest. */
  endParagraph(): void {
    while (this.open.length > 0 && (!this.showing || this.open.at(-1)?.stage === 'code')) this.open.pop();
  }
}
