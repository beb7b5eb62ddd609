import { isTag, isText, Text, type ChildNode, type Document, type Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { shownText } from '../markup/shownText';
import { tableParagraphs, type Cell } from '../markup/tableParagraphs';
import { WARNINGS } from '../markup/warnings';
import type { Paragraph } from '../Reading';
import { boxOf, type Box } from './boxOf';
import { contextWithin, type Context } from './contextWithin';
import { Counters } from './Counters';
import { Flow } from './Flow';
import { Stylesheet } from './Stylesheet';

const NEW_PAGE = /^(?:always|page|left|right)$/;
/** In pixels. Logos, signatures and spacers are smaller on one side at least. */
const LARGE_PICTURE = 100;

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
        if (context.struck && /\w/.test(node.data)) this.warnings.add(WARNINGS.struck);
        this.flow.write(shownText(node.data, context), context);
      }
    }
  }

  private element(element: Element, outer: Context): void {
    const { flow, counters } = this;
    const style = this.styles.of(element);
    const box = boxOf(element, style, outer.display);
    if (box === 'hidden' && /\w/.test(DomUtils.innerText(element))) this.warnings.add(WARNINGS.hidden);
    if (box === 'none' || box === 'hidden') return;
    if (/^(?:i?frame|object|embed)$/.test(element.name)) return void this.warnings.add(WARNINGS.embedded);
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
    flow.block(
      () => {
        if (element.name === 'li' && (context.display ?? 'list-item') === 'list-item')
          flow.addLabel(this.counters.marker(context.listType ?? 'disc'));
        this.content(element, context);
      },
      box === 'beside' || box === 'cell',
    );
  }

  private content(element: Element, context: Context): void {
    const { name, attribs, children } = element;
    const before = this.styles.of(element, ':before');
    if (before.content) {
      this.counters.apply(before, element);
      // Other drawn content is ornament, such as icons.
      if (before.content.includes('counter'))
        this.flow.addLabel(shownText(this.counters.content(before.content)).trim());
    }
    if (name === 'br') this.flow.breakLine();
    else if (name === 'input') this.flow.write(` ${fieldValue(attribs)} `, context);
    else if (name === 'img') this.picture(attribs);
    else if (name === 'q') this.nodes([new Text('“'), ...children, new Text('”')], context);
    else if (name === 'select') this.nodes(chosenOption(element), context);
    else this.nodes(children, context);
  }

  private picture({ width, height, src, alt }: Record<string, string>): void {
    const small = [width, height].some((side) => Number(side) < LARGE_PICTURE);
    if (small || /logo|signature|icon/i.test(`${alt} ${src?.slice(0, 200)}`)) return;
    this.flow.addPicture();
    this.warnings.add(WARNINGS.pictures);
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
