import type { Block } from './blocksOf';

/**
 * A filing that is printed anew keeps the numbers of its old pages, anywhere on the new ones. They stand
 * alone, well to the right of the text before them, and count up.
 */
export function oldPageNumbers(blocks: readonly Block[]): Set<Block> {
  const numbers = blocks.flatMap((block, i) => {
    const [[line, second] = [], cell] = block;
    const digits = !second && !cell && /^(?:- ?)?(\d{1,3})(?: ?-)?$/.exec(line!.text)?.[1];
    const before = blocks[i - 1]?.[0]!.at(-1);
    return digits && before && line!.left > before.left + 5 * line!.size ? { block, number: Number(digits) } : [];
  });
  const counting = numbers.filter(
    ({ number }, i) => numbers[i - 1]?.number === number - 1 || numbers[i + 1]?.number === number + 1,
  );
  return new Set(counting.map(({ block }) => block));
}
