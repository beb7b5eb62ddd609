import compact from 'lodash/compact';
import groupBy from 'lodash/groupBy';
import minBy from 'lodash/minBy';
import partition from 'lodash/partition';
import sortBy from 'lodash/sortBy';
import type { Node } from '../../graph/model';

/** Each is a day, a month or a year, or unknown. */
export type Bounds = Pick<Node<'Event'>, 'earliest' | 'latest'>;

export const DAY_MS = 86_400_000;

const LEAST_SHARE_DATED = 0.08;

/** "2024-03-99" sorts after every day of the month, and "2024-03" before its first. */
export const endOf = (date: string): string => `${date}-99`;

/** Whether the last day of one date comes before the first day of another. */
export function isBefore(latest: string | null, earliest: string | null): boolean {
  return latest !== null && earliest !== null && endOf(latest) < earliest;
}

export function areApart(a: Bounds, b: Bounds): boolean {
  return isBefore(a.latest, b.earliest) || isBefore(b.latest, a.earliest);
}

/** The date that most of a happening's mentions give, if a fair share give one, and no later than its first report. */
export function agreedBounds(all: readonly Bounds[]): Bounds {
  const [dated, undated] = partition(all, ({ earliest }) => earliest !== null);
  const firstOf = (dates: (string | null)[]): string | null => minBy(compact(dates), endOf) ?? null;
  const reported = firstOf(undated.map(({ latest }) => latest));
  const votes = Object.values(groupBy(dated, 'earliest')).filter(([first]) => !isBefore(reported, first!.earliest));
  const [agreed] = sortBy(
    votes,
    ({ length }) => -length,
    ([first]) => -first!.earliest!.length,
    ([first]) => first!.earliest,
  );
  if (!agreed || agreed.length < LEAST_SHARE_DATED * all.length)
    return { earliest: null, latest: reported ?? firstOf(all.map(({ latest }) => latest)) };
  return { earliest: agreed[0]!.earliest, latest: firstOf([reported, ...agreed.map(({ latest }) => latest)]) };
}
