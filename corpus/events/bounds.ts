import minBy from 'lodash/minBy';
import sortBy from 'lodash/sortBy';
import type { Node } from '../../graph/model';

/** Each is a day, a month or a year, or unknown. */
export type Bounds = Pick<Node<'Event'>, 'earliest' | 'latest'>;

/** "2024-03-99" sorts after every day of the month, and "2024-03" before its first. */
export const endOf = (date: string): string => `${date}-99`;

/** Whether the last day of one date comes before the first day of another. */
export function isBefore(latest: string | null, earliest: string | null): boolean {
  return latest !== null && earliest !== null && endOf(latest) < earliest;
}

export function areApart(a: Bounds, b: Bounds): boolean {
  return isBefore(a.latest, b.earliest) || isBefore(b.latest, a.earliest);
}

/** The narrowest bounds that some mentions of one happening give. */
export function narrowest(all: readonly Bounds[]): Bounds {
  const latest =
    minBy(
      all.flatMap((each) => each.latest ?? []),
      endOf,
    ) ?? null;
  const starts = all.flatMap(({ earliest }) => (earliest === null || isBefore(latest, earliest) ? [] : earliest));
  return { earliest: sortBy(starts).at(-1) ?? null, latest };
}
