import type { Element } from 'domhandler';
import type { Lettering } from '../markup/shownText';
import type { Cell } from '../markup/tableParagraphs';
import { listType } from './Counters';
import type { Setting } from './Flow';
import type { Style } from './parseCss';
import { HEADINGS } from './tags';

/** What an element takes from those around it. */
export interface Context extends Setting, Lettering {
  struck?: boolean;
  listType?: string;
  display?: string;
  /** The rows so far of the table that the element is directly in. */
  rows?: Cell[][];
}

/** From a list of fonts, or from the `font` shorthand, where a size comes before it. */
function firstFamily(font: string): string {
  const first = font.slice(0, 200).split(',', 1).join();
  return first
    .replace(/^.*\d(?:p[tx]|r?em|%)\S*\s/, '')
    .replace(/["']/g, '')
    .trim();
}

export function contextWithin(element: Element, style: Style, outer: Context): Context {
  const { name, attribs } = element;
  const whiteSpace =
    style['white-space'] ?? (/^(?:pre|xmp|listing|plaintext|textarea)$/.test(name) ? 'pre' : undefined);
  const font = style.font ?? attribs.face;
  return {
    role: HEADINGS.has(name) ? 'heading' : name === 'sec-header' ? 'furniture' : outer.role,
    preformatted: whiteSpace ? whiteSpace.startsWith('pre') : outer.preformatted,
    font: font ? firstFamily(font) : outer.font,
    raised: outer.raised || name === 'sup' || style['vertical-align'] === 'super',
    // In a filing's plain text, <S> marks a table's first column.
    struck:
      outer.struck ||
      (/^(?:s|strike|del)$/.test(name) && !outer.preformatted) ||
      style['text-decoration']?.includes('line-through'),
    linked: outer.linked || (name === 'a' && 'href' in attribs),
    listType: listType(element, style) ?? outer.listType,
    display: style.display,
    rows: outer.rows,
  };
}
