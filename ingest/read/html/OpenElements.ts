import { Document, Element, Text, type ParentNode } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { BLOCKS, HEADINGS, TABLE_PARTS, tagSet } from './tags';

const DEEPEST = 256;
/** `page` is EDGAR's page break. */
const VOID = tagSet('area base basefont br col embed frame hr img input link meta page param source track wbr');
const CELL_EDGE = tagSet('table td th caption template');
const TABLE_EDGE = tagSet('table template');
const LIST_EDGE = tagSet('table td th caption template ol ul dir menu dl');
const BLOCK_EDGE = new Set([...BLOCKS, ...TABLE_PARTS]);
const PARAGRAPH = tagSet('p');

/** A start tag ends these open elements, unless one of the edges lies between. */
const IMPLIED_ENDS = new Map(
  (
    [
      ['td th', 'td th caption', TABLE_EDGE],
      ['tr', 'tr td th caption', TABLE_EDGE],
      ['tbody thead tfoot', 'tbody thead tfoot tr td th caption', TABLE_EDGE],
      ['li', 'li', LIST_EDGE],
      ['dd dt', 'dd dt', LIST_EDGE],
      ['option', 'option', BLOCK_EDGE],
      ['a', 'a', BLOCK_EDGE],
    ] as const
  ).flatMap(([starts, ends, edges]) => starts.split(' ').map((name) => [name, { ends: tagSet(ends), edges }] as const)),
);

/** Text that is in a table but in no cell is moved out of it. */
function holdsText({ name }: Element): boolean {
  return !/^t(?:able|body|head|foot|r)$/.test(name);
}

/** Builds a tree from tags, closing what filings leave open as a browser does. */
export class OpenElements {
  readonly document = new Document([]);
  private readonly open: Element[] = [];

  start(name: string, attributes: Record<string, string>, selfClosing: boolean): void {
    if (name === 'head') return;
    const implied = IMPLIED_ENDS.get(name);
    if (implied) this.closeFrom(this.outermost(implied.ends, implied.edges));
    if (BLOCKS.has(name)) this.closeFrom(this.outermost(PARAGRAPH, CELL_EDGE));
    // As in browsers, depth has a limit. What lies deeper keeps its text and order, and loses only its ancestry.
    if (this.open.length >= DEEPEST)
      this.closeFrom(this.open.findLastIndex((each, i) => i < DEEPEST / 2 && holdsText(each)) + 1);
    const element = new Element(name, attributes);
    DomUtils.appendChild(this.current, element);
    // "<div/>" is an open tag to a browser, but XHTML and SVG mean it to be empty.
    if (!VOID.has(name) && (!selfClosing || BLOCKS.has(name))) this.open.push(element);
  }

  end(name: string): void {
    // A browser shows what comes after the body as part of it.
    if (name === 'body' || name === 'html') return;
    const edges = name === 'table' || TABLE_PARTS.has(name) ? TABLE_EDGE : name === 'li' ? LIST_EDGE : CELL_EDGE;
    let crossesBlock = false;
    for (let i = this.open.length - 1; i >= 0; i--) {
      const each = this.open[i]?.name ?? '';
      if (each === name || (HEADINGS.has(each) && HEADINGS.has(name))) {
        // "<b><p>one</b> two</p>" is still one paragraph.
        return crossesBlock && !BLOCK_EDGE.has(name) ? void this.open.splice(i, 1) : this.closeFrom(i);
      }
      if (edges.has(each)) break;
      crossesBlock ||= BLOCKS.has(each);
    }
    if (name === 'p' || name === 'br') DomUtils.appendChild(this.current, new Element(name, {}));
  }

  text(data: string): void {
    const last = this.current.lastChild;
    if (last instanceof Text) last.data += data;
    else DomUtils.appendChild(this.current, new Text(data));
  }

  private get current(): ParentNode {
    return this.open.at(-1) ?? this.document;
  }

  private outermost(names: ReadonlySet<string>, edges: ReadonlySet<string>): number {
    let found = this.open.length;
    for (let i = found - 1; i >= 0; i--) {
      const name = this.open[i]?.name ?? '';
      if (names.has(name)) found = i;
      else if (edges.has(name)) break;
    }
    return found;
  }

  private closeFrom(index: number): void {
    this.open.length = index;
  }
}
