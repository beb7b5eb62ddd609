import { shownText } from '../markup/shownText';
import { WARNINGS } from '../markup/warnings';
import type { Fields } from './Fields';
import { fieldText, type Field } from './fieldText';
import { formulaText } from './formulaText';
import { isLargePicture } from './isLargePicture';
import { child, type Xml } from './parseXml';
import type { ParagraphFormat, RunFormat } from './Styles';
import { contentOf } from './unwrapped';
import type { WordDocument } from './WordDocument';

/** Template engines leave paragraphs inside paragraphs. */
const CHARACTERS = new Map(Object.entries({ p: '\n', tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));

/** The text that Word shows for the content of one paragraph, with tracked changes accepted. */
export class ParagraphText {
  text = '';
  inContents = false;
  /** The text boxes and diagrams that are anchored in the paragraph. */
  readonly anchored: Xml[] = [];
  private last: 'space' | 'word' | 'mark' = 'space';

  constructor(
    private readonly document: WordDocument,
    private readonly fields: Fields,
    private readonly format: ParagraphFormat,
  ) {}

  read(parent: Xml, run: RunFormat = this.format.run): void {
    for (const element of contentOf(parent)) this.readElement(element, run);
  }

  private readElement(element: Xml, run: RunFormat): void {
    const { name, attributes } = element;
    const { warnings, styles, footnotes, endnotes } = this.document;
    switch (name) {
      case 'pPr':
      case 'rPr':
      case 'sdtPr':
      case 'ctrlPr':
      case 'rt':
        return;
      case 'r':
        return this.read(element, styles.run(child(element, 'rPr'), run));
      case 't':
        return this.add(shownText(element.text.replace(/[\r\n]+/g, ' '), run), run);
      case 'sym': {
        const key = String.fromCharCode(Number.parseInt(attributes.char ?? '', 16) || 32);
        return this.add(shownText(key, { font: attributes.font }), run);
      }
      case 'del':
      case 'moveFrom':
        return void warnings.add(WARNINGS.tracked);
      case 'ins':
      case 'moveTo':
        warnings.add(WARNINGS.tracked);
        return this.read(element, run);
      case 'instrText':
        return this.fields.addCode(element.text);
      case 'fldChar': {
        const text = this.fields.pass(element, (field) => this.workOut(field));
        return text === '' ? undefined : this.show(text, run);
      }
      case 'fldSimple': {
        const text = this.workOut({ code: attributes.instr ?? '' });
        return text === undefined ? this.read(element, run) : this.add(text, run);
      }
      case 'footnoteReference':
      case 'endnoteReference':
        if (run.hidden) return void warnings.add(WARNINGS.hidden);
        return this.addMark((name === 'endnoteReference' ? endnotes : footnotes).cite(element));
      case 'commentReference':
        return void warnings.add(WARNINGS.comments);

      case 'txbxContent':
      case 'relIds':
      case 'chart':
      case 'OLEObject':
      case 'objectEmbed':
      case 'subDoc':
      case 'textpath':
        return void (run.hidden ? warnings.add(WARNINGS.hidden) : this.anchored.push(element));
      case 'inline':
      case 'anchor':
      case 'shape':
        if (isLargePicture(element)) warnings.add(WARNINGS.pictures);
        return this.read(element, run);
      case 'oMath':
        return this.add(formulaText(element), run);
      default:
        this.read(element, run);
        return this.add(CHARACTERS.get(name) ?? '', run);
    }
  }

  private workOut(field: Field): string | undefined {
    return fieldText(field, this.document.numbering, this.format.outline);
  }

  /** A note's mark is kept apart from the words on both sides. */
  private addMark(mark: string): void {
    this.add(this.last === 'space' ? mark : ` ${mark}`, {});
    if (mark !== '') this.last = 'mark';
  }

  private add(text: string, run: RunFormat): void {
    if (this.fields.showing) this.show(text, run);
  }

  private show(text: string, { hidden, struck }: RunFormat): void {
    if ((hidden || struck) && text.trim() !== '')
      this.document.warnings.add(hidden ? WARNINGS.hidden : WARNINGS.struck);
    if (hidden || text === '') return;
    this.text += this.last === 'mark' && /^[\p{L}\d]/u.test(text) ? ` ${text}` : text;
    this.last = /\s/.test(text.slice(-1)) ? 'space' : 'word';
    this.inContents ||= this.fields.inContents;
  }
}
