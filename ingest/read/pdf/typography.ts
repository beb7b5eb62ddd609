import { maxBy, sumBy } from 'lodash';
import type { Line } from './Run';
import { couldEnd, opensInLowerCase } from './wording';

/** The type in which most of a document is set. */
export interface BodyType {
  size: number;
  bold: boolean;
}

export function bodyTypeOf(lines: readonly Line[]): BodyType {
  const sizes = new Map<number, number>();
  for (const { size, text } of lines) {
    const rounded = Math.round(size * 2) / 2;
    sizes.set(rounded, (sizes.get(rounded) ?? 0) + text.length);
  }
  return {
    size: maxBy([...sizes], ([, characters]) => characters)?.[0] ?? 0,
    bold: sumBy(lines, ({ bold, text }) => (bold ? text.length : -text.length)) > 0,
  };
}

/** The distance in ems between the lines of a paragraph, taken from places where a sentence plainly runs on. */
export function leadingOf(columns: readonly Line[][]): number | undefined {
  const drops = columns.flatMap((lines) =>
    lines.flatMap((line, i) => {
      const above = lines[i - 1];
      if (!above || above.text.length < 25 || couldEnd(above.text) || !opensInLowerCase(line.text)) return [];
      const drop = (line.baseline - above.baseline) / Math.max(line.size, above.size);
      return drop > 0.9 && drop < 3.2 ? drop : [];
    }),
  );
  return drops.length < 3 ? undefined : drops.sort((a, b) => a - b)[Math.floor(drops.length / 2)];
}
