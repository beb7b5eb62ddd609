import { isTag, isText, type ChildNode, type Document, type Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { shownText, STRUCK_OUT } from '../markup/shownText';
import { tableParagraphs, type Cell } from '../markup/tableParagraphs';
import type { Paragraph } from '../Reading';
import { boxOf, type Box } from './boxOf';
import { contextWithin, type Context } from './contextWithin';
import { Counters } from './Counters';
import { Flow } from './Flow';
import { Stylesheet } from './Stylesheet';

const NEW_PAGE = /^(?:always|page|left|right)$/;
const HIDDEN = 'It has text that a browser hides, which was not read.';
const EMBEDDED = 'It has a frame or an embedded file, which was not read. Save that content as a file of its own.';

/** Reads a parsed page from top to bottom. */
export class PageWalk {
  private readonly flow = new Flow();
  private readonly counters = new Counters();
  private readonly styles: Stylesheet;

  constructor(
    private readonly document: Document,
    private readonly warnings: Set<string>,
  ) {
    this.styles = new Stylesheet(document);
  }

  paragraphs(): Paragraph[] {
    return this.flow.capture(() => this.nodes(this.document.children, {}));
  }

  private nodes(nodes: ChildNode[], context: Context): void {
    for (const node of nodes) {
      if (isTag(node)) this.element(node, context);
      else if (isText(node)) {
        if (context.struck && /\w/.test(node.data)) this.warnings.add(STRUCK_OUT);
        this.flow.write(shownText(node.data, context), context);
      }
    }
  }

  private element(element: Element, outer: Context): void {
    const { flow, counters } = this;
    const style = this.styles.of(element);
    const box = boxOf(element, style, outer.parentDisplay);
    if (box === 'hidden' && /\w/.test(DomUtils.innerText(element))) this.warnings.add(HIDDEN);
    if (box === 'none' || box === 'hidden') return;
    if (/^(?:i?frame|object|embed)$/.test(element.name)) return void this.warnings.add(EMBEDDED);
    if (element.name === 'page' || NEW_PAGE.test(style['break-before'] ?? '')) flow.breakPage();
    counters.enter(element, style);
    this.box(element, box, contextWithin(element, style, outer));
    counters.leave(element);
    if (NEW_PAGE.test(style['break-after'] ?? '')) flow.breakPage();
  }

  private box(element: Element, box: Box, context: Context): void {
    const { flow } = this;
    const { rows } = context;
    if (box === 'inline') return this.content(element, context);
    if (box === 'spaced') {
      flow.write(' ');
      this.content(element, context);
      return flow.write(' ');
    }
    if (box === 'table') {
      const own: Cell[][] = [];
      // A caption, and text that is in no cell, are shown above the table.
      flow.append(flow.capture(() => this.content(element, { ...context, rows: own })));
      return flow.append(tableParagraphs(own));
    }
    if (box === 'cell' && rows) {
      if (rows.length === 0) rows.push([]);
      return void rows.at(-1)?.push(flow.capture(() => this.content(element, { ...context, rows: undefined })));
    }
    if (box === 'row') rows?.push([]);
    flow.endParagraph();
    if (element.name === 'li') flow.addLabel(this.counters.marker(context.listType ?? 'disc'));
    this.content(element, context);
    if (element.name === 'li') flow.endItem();
    else flow.endParagraph(box === 'beside' || box === 'cell');
  }

  private content(element: Element, context: Context): void {
    const { name, attribs, children } = element;
    const before = this.styles.of(element, ':before');
    if (before.content) {
      this.counters.apply(before, element);
      // Other drawn content is ornament, such as icons.
      if (before.content.includes('counter'))
        this.flow.addLabel(shownText(this.counters.content(before.content), {}).trim());
    }
    if (name === 'br') this.flow.breakLine();
    else if (name === 'input') this.flow.write(` ${fieldValue(attribs)} `, context);
    else if (name === 'select') this.nodes(chosenOption(element), context);
    else this.nodes(children, context);
  }
}

function fieldValue(attribs: Record<string, string>): string {
  const type = attribs.type?.toLowerCase() ?? '';
  if (type === 'checkbox' || type === 'radio') return 'checked' in attribs ? '☒' : '☐';
  return type === 'hidden' || type === 'password' ? '' : (attribs.value ?? '');
}

function chosenOption(select: Element): Element[] {
  const options = DomUtils.getElementsByTagName('option', select);
  const selected = options.filter(({ attribs }) => 'selected' in attribs);
  return selected.length > 0 ? selected : options.slice(0, 1);
}
