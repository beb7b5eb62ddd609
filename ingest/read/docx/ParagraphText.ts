import { shownText, STRUCK_OUT } from '../markup/shownText';
import type { Fields } from './Fields';
import { fieldText, type Field } from './fieldText';
import { formulaText } from './formulaText';
import { child, type Xml } from './parseXml';
import type { ParagraphFormat, RunFormat } from './Styles';
import { WARNINGS, type WordDocument } from './WordDocument';

const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));

/** Three inches, in Word's unit. Logos and signatures are smaller on one side at least. */
const LARGE_PICTURE = 3 * 914_400;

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

  read(parent: Xml | undefined, run: RunFormat = this.format.run): void {
    for (const element of parent?.children ?? []) this.readElement(element, run);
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
      case 'AlternateContent':
        return this.read(chosenContent(element), run);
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
        if (isLargePicture(element)) warnings.add(WARNINGS.pictures);
        return this.read(element, run);
      case 'oMath':
        return this.add(formulaText(element), run);
      default:
        return CHARACTERS.has(name) ? this.add(CHARACTERS.get(name) ?? '', run) : this.read(element, run);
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
    if ((hidden || struck) && text.trim() !== '') this.document.warnings.add(hidden ? WARNINGS.hidden : STRUCK_OUT);
    if (hidden || text === '') return;
    this.text += this.last === 'mark' && /^[\p{L}\d]/u.test(text) ? ` ${text}` : text;
    this.last = /\s/.test(text.slice(-1)) ? 'space' : 'word';
    this.inContents ||= this.fields.inContents;
  }
}

/** Word writes a shape twice, the second time for older programs. */
export function chosenContent(alternatives: Xml): Xml | undefined {
  const choice = child(alternatives, 'Choice');
  const understood = /^(?:wp[sgc]|w14|wp14|a14|v)\b/.test(choice?.attributes.Requires ?? '');
  return understood ? choice : (child(alternatives, 'Fallback') ?? choice);
}

function isLargePicture(drawing: Xml): boolean {
  const { cx, cy } = child(drawing, 'extent')?.attributes ?? {};
  const picture = child(child(child(drawing, 'graphic'), 'graphicData'), 'pic');
  return picture !== undefined && Math.min(Number(cx), Number(cy)) >= LARGE_PICTURE;
}
