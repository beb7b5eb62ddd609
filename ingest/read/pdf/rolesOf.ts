import { sumBy } from 'lodash';
import type { BlockRole } from '../../text/Layout';
import type { Block } from './blocksOf';
import type { BodyType } from './typography';
import { couldEnd } from './wording';

function roleOf(block: Block, body: BodyType): BlockRole | undefined {
  if (block.length > 1) return 'row';
  const lines = block[0]!;
  if (lines.length > 3 || sumBy(lines, ({ text }) => text.length) > 120 || !/\p{L}{3}/u.test(lines[0]!.text))
    return undefined;
  const { text } = lines.at(-1)!;
  if (lines.every(({ size }) => size > 1.18 * body.size) && !couldEnd(text)) return 'heading';
  const sentence = /[,;:]$/.test(text) || (couldEnd(text) && sumBy(lines, (line) => line.text.split(' ').length) > 7);
  return !body.bold && lines.every(({ bold }) => bold) && !sentence ? 'heading' : undefined;
}

/** The roles of a page's blocks. Footnotes are the small type that ends a page, if it opens with a mark. */
export function rolesOf(blocks: readonly Block[], body: BodyType): (BlockRole | undefined)[] {
  const small = blocks.findLastIndex((block) => block.length > 1 || block[0]![0]!.size > 0.9 * body.size) + 1;
  const marked = small > 0 && /^(?:[⁰¹²³⁴-⁹]|\d{1,2} ?\p{Lu})/u.test(blocks[small]?.[0]![0]!.text ?? '');
  return blocks.map((block, i) => (marked && i >= small ? 'note' : roleOf(block, body)));
}
