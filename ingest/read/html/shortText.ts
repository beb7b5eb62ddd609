import { isTag, isText, type AnyNode } from 'domhandler';
import { oneLine } from '../../text/Range';
import { shownText } from '../markup/shownText';
import { BLOCKS } from './tags';

const LONGEST = 500;

/** The start of a heading's or a label's text, on one line. */
export function shortText(source: AnyNode | AnyNode[]): string {
  const text = [source].flat().map(textIn).join('');
  return oneLine(shownText(text)).slice(0, LONGEST);
}

function textIn(node: AnyNode): string {
  if (!isTag(node)) return isText(node) ? node.data : '';
  if (/^(?:script|style|svg)$/.test(node.name)) return '';
  let text = '';
  for (const each of node.children) if ((text += textIn(each)).length > LONGEST * 10) break;
  return node.name === 'br' || BLOCKS.has(node.name) ? ` ${text} ` : text;
}
