import { endOf } from '../corpus/events/bounds';
import { and, compare, eq, not, or, present } from '../graph/filter';
import { call, constant, firstOf, through, type Value } from '../graph/values';
import { RelationKind } from '../graph/vocabulary';
import type { Side } from '../questions/chains/statements';

/** The event at one end of a relation. A mention that says another again stands for that one. */
function eventAt(side: Side): (key: string) => Value {
  const mention = [side, 'Mention'] as const;
  const [its, repeated] = [
    through(mention, ['event', 'Event']),
    through(mention, ['repeats', 'Mention'], ['event', 'Event']),
  ];
  return (key) => firstOf([[present(repeated('id')), repeated(key)]], its(key));
}

export const cause = eventAt('cause');
export const effect = eventAt('effect');

const effectComesFirst = compare(call('joined', effect('latest'), constant(endOf(''))), '<', cause('earliest'));

/** The relations that `linksFrom` makes links of, as a filter that a store can answer. */
export const MAKES_A_LINK = and(
  present(cause('id')),
  present(effect('id')),
  not(compare(cause('id'), '=', effect('id'))),
  or(eq('kind', RelationKind.PURPOSE), not(effectComesFirst)),
);
