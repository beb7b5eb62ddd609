import chunk from 'lodash/chunk';
import mapValues from 'lodash/mapValues';
import { and, compare, eq, type Filter } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import { constant, firstOf, through, type Operand, type Value } from '../../graph/values';
import { RelationKind, Stance } from '../../graph/vocabulary';
import { Direction, linksFrom } from '../../questions/chains/links';
import { NOT_REJECTED } from '../../questions/chains/statements';
import { compoundKey, computing, decimal, integer, keyOf, own, text } from '../columns';
import { cause, effect, MAKES_A_LINK } from '../linkEnds';
import type { Table } from '../Table';

type Grouped = Record<'cause' | 'effect' | 'kind', string> & Record<'relations' | 'surest', number>;
type Weight = { sources: number; confidence: number };

const EVERY_LINK = { kinds: Object.values(RelationKind), stances: Object.values(Stance), whole: true };
const CAUSES_AT_ONCE = 200;

/** Most links have one relation, and so one source. Only the others need their reports compared. */
async function weightsOf(links: Grouped[], store: Store): Promise<(Weight | undefined)[]> {
  const causes = new Set(links.flatMap((link) => (link.relations > 1 ? link.cause : [])));
  const weights = new Map<string, Weight>();
  for (const some of chunk([...causes], CAUSES_AT_ONCE))
    for (const { cause, effect, kind, sources, confidence } of await linksFrom(
      store,
      some,
      Direction.EFFECTS,
      EVERY_LINK,
    ))
      weights.set(`${cause.id} ${effect.id} ${kind}`, { sources: sources.length, confidence });
  return links.map(({ cause, effect, kind, relations, surest }) =>
    relations > 1 ? weights.get(`${cause} ${effect} ${kind}`) : { sources: 1, confidence: surest },
  );
}

const where = (filter: Filter, value: Operand): Value => firstOf([[filter, value]]);
const fingerprint = through(['report', 'Report'])('fingerprint');
const reportsThatHave = mapValues(
  Stance,
  (stance) => ({ op: 'distinct', of: where(eq('stance', stance), fingerprint) }) as const,
);
const stance = firstOf(Object.values(Stance).map((each) => [compare(each, '>', 0), constant(each)]));

const weight = computing(
  { ...own('cause', 'effect', 'kind', 'relations', 'surest'), stance },
  async (links: (Grouped & { stance: Stance })[], store) =>
    (await weightsOf(links, store)).map((each, i) =>
      each && links[i]!.stance === Stance.DENIED ? { ...each, sources: 0 } : each,
    ),
);

export const CausalLinks: Table = {
  name: 'CausalLinks',
  row: 'CausalLink',
  description: 'All that the reports say of one event bearing on another in one way.',
  from: [
    {
      from: 'CausalRelation',
      where: and(NOT_REJECTED, MAKES_A_LINK),
      values: { cause: cause('id'), effect: effect('id'), kind: 'kind' },
      totals: { ...reportsThatHave, relations: { op: 'count' }, surest: { op: 'max', of: 'confidence' } },
    },
  ],
  columns: {
    id: text("The key: the two events' ids and the kind.", compoundKey('cause', 'effect', 'kind')),
    causeEventId: keyOf('Events', 'The earlier event, or the goal or condition.', 'cause'),
    effectEventId: keyOf('Events', 'The event that it led to, or worked against.', 'effect'),
    cause: text("The cause's label.", through(['cause', 'Event'])('label')),
    effect: text("The effect's label.", through(['effect', 'Event'])('label')),
    kind: text('CAUSE, PURPOSE, PREVENTION or CONDITION. Chains follow CAUSE unless told otherwise.'),
    stance: text('The firmest that a report takes: STATED, HEDGED or DENIED.', stance),
    statedCount: integer('The reports that state it. Copies count once.', Stance.STATED),
    hedgedCount: integer('The reports that hedge it.', Stance.HEDGED),
    deniedCount: integer('The reports that deny it.', Stance.DENIED),
    independentSources: integer(
      'The sources that take its stance. Reprints count once, and a denial is none.',
      weight((each) => each?.sources),
    ),
    confidence: decimal(
      'The chance that at least one source was read rightly.',
      weight((each) => each?.confidence),
    ),
  },
};
