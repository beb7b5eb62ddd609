import { BULLET } from '../markup/numerals';
import { formatNumber } from './formatNumber';

export const LEVELS = 9;

export interface Level {
  format: string;
  /** Such as "%1.%2(%3)", where %1 is the count of the first level. */
  pattern: string;
  start: number;
  /** The count starts again after a paragraph of any level before this one, counted from 0. */
  restartBefore?: number;
  /** Legal numbering shows every level in digits: "Section 4.01" under "Article IV". */
  legal?: boolean;
  /** The paragraph style that is linked to the level. */
  style?: string;
  /** Whether the text follows the number with no tab or space. */
  tight?: boolean;
}

/** One of Word's list instances. Those of one definition share their counts, which is how a list is resumed. */
export class List {
  constructor(
    readonly levels: (Level | undefined)[],
    private readonly counts: (number | undefined)[] = [],
    /** The levels that restart when this instance first reaches them. */
    private readonly restarts = new Set<number>(),
  ) {}

  /** Counts one more paragraph at a level, and gives its number. */
  next(depth: number, value?: number): string {
    const { levels, counts } = this;
    const level = levels[depth];
    if (!level) return '';
    for (let each = 0; each < LEVELS; each++) {
      const { start = 1, restartBefore = each } = levels[each] ?? {};
      const count = counts[each];
      // A level that was skipped counts as used: after a first paragraph "1.1" comes "2".
      if (each < depth) counts[each] ??= start;
      else if (each === depth)
        counts[each] = value ?? (this.restarts.delete(each) || count === undefined ? start : count + 1);
      else if (depth < restartBefore) counts[each] = undefined;
    }
    if (level.format === 'bullet') return level.pattern.trim() && BULLET;
    return level.pattern.replace(/%([1-9])/g, (_, place: string) => {
      const shown = Number(place) - 1;
      if (shown > depth) return '';
      const format = levels[shown]?.format ?? 'decimal';
      const inDigits = level.legal && format !== 'decimalZero' && format !== 'none';
      return formatNumber(counts[shown] ?? 0, inDigits ? 'decimal' : format);
    });
  }
}
