import type { Element } from 'domhandler';
import type { Style } from './parseCss';
import { BLOCKS, TABLE_PARTS, UNSHOWN } from './tags';

/**
 * How an element is set among its neighbours. `spaced` is on their line but apart from them, and `beside` is a
 * block that the next one follows on the same line.
 */
export type Box = 'none' | 'hidden' | 'inline' | 'spaced' | 'beside' | 'block' | 'table' | 'row' | 'cell';

const TABLE_BOXES = new Map<string, Box>([
  ['table', 'table'],
  ['inline-table', 'table'],
  ['tr', 'row'],
  ['table-row', 'row'],
  ['td', 'cell'],
  ['th', 'cell'],
  ['table-cell', 'cell'],
]);

export function boxOf({ name, attribs }: Element, style: Style, parentDisplay = ''): Box {
  const { display = '', float = 'none', position } = style;
  if (UNSHOWN.has(name)) return 'none';
  // A page that hides itself whole is waiting for a script to show it.
  if (name === 'html' || name === 'body') return 'block';
  if (display === 'none' || style.visibility === 'hidden' || 'hidden' in attribs) return 'hidden';
  const tabular = TABLE_BOXES.get(name) ?? TABLE_BOXES.get(display);
  if (tabular) return tabular;
  const block = display
    ? !/^(?:inline|contents|inherit|initial)/.test(display)
    : BLOCKS.has(name) || TABLE_PARTS.has(name);
  if (float !== 'none' || position === 'absolute' || /flex|grid/.test(parentDisplay))
    return !block ? 'spaced' : float === 'right' || name === 'li' ? 'block' : 'beside';
  if (block) return 'block';
  const gaps = ['padding-left', 'padding-right', 'margin-left', 'margin-right', display ? 'width' : ''];
  return gaps.some((gap) => isWide(style[gap])) || BLOCKS.has(name) || /^(?:option|button|img|textarea)$/.test(name)
    ? 'spaced'
    : 'inline';
}

/** Converters nudge letters by a pixel or two, which is no space. */
function isWide(length = ''): boolean {
  return Number.parseFloat(length) >= (/p[xt]$/.test(length) ? 3 : 0.1);
}
