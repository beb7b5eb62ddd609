import sortBy from 'lodash/sortBy';
import sum from 'lodash/sum';
import { eventIdOf } from '../../graph/ids';
import type { Node } from '../../graph/model';
import { agreedBounds } from './bounds';

export const MEMBER = [
  'id',
  'report',
  'row',
  'label',
  'happened',
  'earliest',
  'latest',
  'trend',
  'amount',
  'places',
  'firm',
  'newsOn',
  'repeats',
  'matches',
  'chances',
] as const;
export type Member = Pick<Node<'Mention'>, (typeof MEMBER)[number]>;

/** The mentions of one event, in id order, and what users said of it. */
export interface Grouping {
  members: Member[];
  corrections: string[];
  label?: string;
}

/** Its label is that of the mention that matches the others best, of those that say enough and not too much. */
export function eventOf(
  { members, corrections, label }: Grouping,
  fingerprintOf: (report: string) => string | undefined,
): Node<'Event'> {
  const ids = new Set(members.map(({ id }) => id));
  const typical = sortBy(members, ({ matches, chances, label: words }) => {
    const centrality = 100 + sum(chances.filter((_, i) => ids.has(matches[i]!)));
    // "Acme: higher costs" is one firm's view of it.
    const readable =
      (/.\p{Lu}/u.test(words) && !words.includes(': ') ? 1 : 0.75) * Math.min(1, words.length / 30, 70 / words.length);
    return -(centrality ** 1.5) * readable;
  });
  const changed = typical.find(({ amount }) => amount !== null) ?? typical.find(({ trend }) => trend !== null);
  const distinct = (key: (member: Member) => unknown): number => new Set(members.map(key)).size;
  return {
    id: eventIdOf(members[0]!.id),
    label: label ?? typical[0]!.label,
    happened: members.some(({ happened }) => happened),
    ...agreedBounds(members),
    trend: changed?.trend ?? null,
    amount: changed?.amount ?? null,
    mentionCount: distinct(({ report, row }) => `${fingerprintOf(report)} ${row}`),
    reportCount: distinct(({ report }) => fingerprintOf(report)),
    corrections,
  };
}
