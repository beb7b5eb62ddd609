import { upsert } from '../../graph/changes';
import { and, eq, isIn, or, present } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import { CorrectionKind } from '../../graph/vocabulary';
import { correctionsWhere, type Correction } from '../corrections/Said';
import type { Marks } from '../Stage';
import { anchorFinder } from './anchors';

type Rejection = Extract<Correction, { kind: CorrectionKind.REJECT_RELATION }>;

/** Marks the relations of the stale reports that users have rejected, and no others. */
export async function markRejections(store: Store, marks: Marks): Promise<void> {
  const inStale = isIn('report', marks('report'));
  const rejections = (await correctionsWhere(
    store,
    and(eq('kind', CorrectionKind.REJECT_RELATION), inStale),
  )) as Rejection[];
  const find = await anchorFinder(
    store,
    rejections.flatMap(({ cause, effect }) => [cause, effect]),
  );
  const meant = rejections.map(({ id, cause, effect }) => ({ id, causes: find(cause), effects: find(effect) }));
  const relations = await store.find('CausalRelation', {
    where: and(
      inStale,
      or(
        present('rejection'),
        isIn(
          'cause',
          meant.flatMap(({ causes }) => causes),
        ),
      ),
    ),
    select: ['id', 'cause', 'effect'],
  });
  const rows = relations.map(({ id, cause, effect }) => ({
    id,
    rejection: meant.find(({ causes, effects }) => causes.includes(cause) && effects.includes(effect))?.id ?? null,
  }));
  await store.write([upsert('CausalRelation', rows)]);
}
