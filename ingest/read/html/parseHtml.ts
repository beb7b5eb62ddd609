import type { Document } from 'domhandler';
import { Tokenizer } from 'htmlparser2';
import { noop } from 'lodash';
import { OpenElements } from './OpenElements';

/**
 * Only the library's tokenizer is used. Its own trees, like those of other parsers, grow as deep as the tags that a
 * filing never closes, which takes quadratic time and overflows the stack of whatever reads them.
 */
export function parseHtml(html: string): Document {
  const tree = new OpenElements();
  let [tag, key, value] = ['', '', ''];
  let attributes: Record<string, string> = {};
  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(start, end) {
        tag = nameAt(start, end);
        attributes = {};
      },
      onattribname(start, end) {
        key = nameAt(start, end);
        value = '';
      },
      onattribdata: (start, end) => (value += html.slice(start, end)),
      onattribentity: (code) => (value += String.fromCodePoint(code)),
      onattribend: () => (attributes[key] ??= value),
      onopentagend: () => tree.start(tag, attributes, false),
      onselfclosingtag: () => tree.start(tag, attributes, true),
      onclosetag: (start, end) => tree.end(nameAt(start, end)),
      ontext: (start, end) => tree.text(html.slice(start, end)),
      ontextentity: (code) => tree.text(String.fromCodePoint(code)),
      oncdata: (start, end, offset) => tree.text(html.slice(start, end - offset)),
      oncomment: noop,
      ondeclaration: noop,
      onprocessinginstruction: noop,
      onend: noop,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return tree.document;
}
