import groupBy from 'lodash/groupBy';
import { isBefore } from '../../corpus/events/bounds';
import { and, eqIfGiven, type Filter } from '../../graph/filter';
import { getMany } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { RelationKind, Stance } from '../../graph/vocabulary';
import { within } from '../BadQuestion';
import type { InCollection } from '../collections';
import { sourcesOf } from './sources';
import { statementsOf, type Statement } from './statements';

export enum Direction {
  EFFECTS = 'EFFECTS',
  CAUSES = 'CAUSES',
}

/** Which end of a link the search comes from, and which it goes on to. */
export const ENDS = {
  [Direction.EFFECTS]: { near: 'cause', far: 'effect' },
  [Direction.CAUSES]: { near: 'effect', far: 'cause' },
} as const;

/** Which links count. */
export interface LinkScope extends InCollection {
  reports?: Filter;
  kinds?: RelationKind[] | null;
  stances?: Stance[] | null;
  minConfidence?: number | null;
  minSources?: number | null;
  /** Every relation is read, however many a hub has. */
  whole?: boolean;
}

/** All that the reports say of one event bearing on another in one way. */
export interface Link {
  cause: Node<'Event'>;
  effect: Node<'Event'>;
  kind: RelationKind;
  /** The firmest that a report takes, of those asked for. */
  stance: Stance;
  /** The statements with that stance, surest first. */
  statements: Statement[];
  denials: Statement[];
  /** The statements by independent source. */
  sources: Statement[][];
  confidence: number;
}

export function checkScope({ minConfidence, minSources }: LinkScope): void {
  within('minConfidence', minConfidence ?? 0, 0, 1);
  within('minSources', minSources ?? 1, 0, 1000);
}

/** The links that lead from these events, in a fixed number of store calls. */
export async function linksFrom(store: Store, from: string[], direction: Direction, scope: LinkScope): Promise<Link[]> {
  if (from.length === 0) return [];
  const { collection, reports, minConfidence, minSources } = scope;
  const [kinds, stances] = [scope.kinds ?? [RelationKind.CAUSE], scope.stances ?? [Stance.STATED]];
  const inScope = collection == null && !reports ? undefined : and(eqIfGiven('collection', collection), reports);
  const all = await statementsOf(store, from, ENDS[direction].near, inScope, scope.whole);
  const groups = Object.values(
    groupBy(
      all.filter(({ kind }) => kinds.includes(kind)),
      ({ ends, kind }) => `${ends.cause.event} ${ends.effect.event} ${kind}`,
    ),
  ).flatMap((group) => {
    const withStance = (wanted?: Stance): Statement[] => group.filter(({ stance }) => stance === wanted);
    const statements = withStance(Object.values(Stance).find((each) => stances.includes(each) && withStance(each)[0]));
    return statements[0] ? { ...statements[0], statements, denials: withStance(Stance.DENIED) } : [];
  });
  const [events, bySource] = await Promise.all([
    getMany(
      store,
      'Event',
      groups.flatMap(({ ends }) => [ends.cause.event, ends.effect.event]),
    ),
    sourcesOf(
      store,
      groups.flatMap(({ statements }) => (statements[1] ? statements.map(({ report }) => report) : [])),
    ),
  ]);
  return groups.flatMap(({ ends, kind, stance, statements, denials }) => {
    const [cause, effect] = [events.get(ends.cause.event), events.get(ends.effect.event)];
    // A goal comes after what is done for it.
    if (!cause || !effect || (kind !== RelationKind.PURPOSE && isBefore(effect.latest, cause.earliest))) return [];
    const sources = bySource(statements);
    const confidence = 1 - sources.reduce((allWrong, [surest]) => allWrong * (1 - surest!.confidence), 1);
    const passes = confidence >= (minConfidence ?? 0) && sources.length >= (minSources ?? 0);
    return passes ? { cause, effect, kind, stance, statements, denials, sources, confidence } : [];
  });
}
