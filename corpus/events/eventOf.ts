import sortBy from 'lodash/sortBy';
import { eventIdOf } from '../../graph/ids';
import type { Node } from '../../graph/model';

export type Member = Pick<Node<'Mention'>, 'id' | 'text' | 'report' | 'matches'>;

/** The event of mentions in id order. Its label is the one that matches most others, the shortest on a tie. */
export function eventOf(
  members: readonly Member[],
  fingerprintOf: (report: string) => string | undefined,
): Node<'Event'> {
  const ids = new Set(members.map(({ id }) => id));
  const [central] = sortBy(
    members,
    ({ matches }) => -matches.filter((id) => ids.has(id)).length,
    ({ text }) => text.length,
  );
  const distinct = (key: (member: Member) => unknown): number => new Set(members.map(key)).size;
  return {
    id: eventIdOf(members[0]?.id ?? ''),
    label: central?.text.replace(/\s+/g, ' ') ?? '',
    mentionCount: distinct(({ id, report }) => `${fingerprintOf(report)}${id.slice(report.length)}`),
    reportCount: distinct(({ report }) => fingerprintOf(report)),
  };
}
