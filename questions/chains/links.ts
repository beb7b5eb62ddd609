import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import { and, isIn } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { inCollection, type InCollection } from '../collections';

export enum Direction {
  EFFECTS = 'EFFECTS',
  CAUSES = 'CAUSES',
}

/** Which end of a link the search comes from, and which it goes on to. */
export const ENDS = {
  [Direction.EFFECTS]: { near: 'cause', far: 'effect' },
  [Direction.CAUSES]: { near: 'effect', far: 'cause' },
} as const;

/** All that the reports say of one event causing another. */
export interface Link {
  cause: string;
  effect: string;
  /** Surest first. */
  evidence: Node<'CausalRelation'>[];
  independentSources: number;
  confidence: number;
}

/** The links that lead from these events, in a fixed number of store calls. */
export async function linksFrom(
  store: Store,
  events: string[],
  direction: Direction,
  scope: InCollection,
): Promise<Link[]> {
  const { near, far } = ENDS[direction];
  const select = ['id', 'event'] as const;
  const nearMentions = await store.find('Mention', { where: isIn('event', events), select });
  const relations = await store.find('CausalRelation', {
    where: and(
      isIn(
        near,
        nearMentions.map(({ id }) => id),
      ),
      inCollection('CausalRelation', 'report', scope),
    ),
  });
  const [farMentions, reports] = await Promise.all([
    store.find('Mention', {
      where: isIn(
        'id',
        relations.map((relation) => relation[far]),
      ),
      select,
    }),
    store.find('Report', {
      where: isIn(
        'id',
        relations.map(({ report }) => report),
      ),
      select: ['id', 'fingerprint'],
    }),
  ]);
  const eventOf = new Map([...nearMentions, ...farMentions].map(({ id, event }) => [id, event]));
  const fingerprints = new Map(reports.map(({ id, fingerprint }) => [id, fingerprint]));

  const surestFirst = sortBy(relations, ({ confidence }) => -confidence, 'id');
  const groups = groupBy(surestFirst, ({ cause, effect }) => `${eventOf.get(cause)} ${eventOf.get(effect)}`);
  return Object.values(groups).flatMap((evidence) => {
    const [cause, effect] = [eventOf.get(evidence[0]!.cause), eventOf.get(evidence[0]!.effect)];
    if (!cause || !effect) return [];
    const sources = uniqBy(evidence, ({ report }) => fingerprints.get(report));
    const allWrong = sources.reduce((chance, { confidence }) => chance * (1 - confidence), 1);
    return { cause, effect, evidence, independentSources: sources.length, confidence: 1 - allWrong };
  });
}
