import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import sortBy from 'lodash/sortBy';
import { create, deleteWhere, upsert } from '../../graph/changes';
import { and, isIn, present } from '../../graph/filter';
import { digest, partId } from '../../graph/ids';
import { getMany } from '../../graph/lookup';
import { quoter } from '../../graph/quoter';
import type { Change, Store } from '../../graph/Store';
import { SentenceKind } from '../../graph/vocabulary';
import { deviationsOf } from '../deviations/deviationsOf';
import { editionOf } from '../staleness';
import type { Assessment } from './assess';
import type { Comparison } from './Peers';
import { kindOf } from './rarityOf';
import { repeatsIn } from './repeats';

/** Names all that a contract's stored scores depend on. */
export function basisKey(panel: string, { twins }: Comparison, knee: number | null): string {
  return digest(
    panel,
    knee,
    twins.map((twin) => [twin.id, editionOf(twin)]),
  );
}

/** The batch that puts contracts' scores on their sentences and clauses, and replaces their deviations. */
export async function scoreChanges(
  store: Store,
  assessments: readonly Assessment[],
  panel: string,
  knee: number | null,
): Promise<Change[]> {
  const ids = assessments.map(({ subject }) => subject.id);
  const operative = await store.find('Sentence', {
    where: and(isIn('contract', ids), present('row')),
    select: ['id', 'contract', 'clause', 'row', 'kind'],
  });
  const sentencesOf = groupBy(sortBy(operative, 'row'), 'contract');
  const contents = await getMany(store, 'Content', ids);

  const each = [];
  for (const assessment of assessments) {
    const { subject, scores } = assessment;
    const sentences = sentencesOf[subject.id] ?? [];
    const repeats = await repeatsIn(store, assessment);
    const deviations = await deviationsOf(store, assessment, quoter(contents.get(subject.id)!));
    each.push({
      sentences: sentences.map(({ id, kind }, row) => ({
        id,
        likelihood: scores[row]!.likelihood,
        rarity: scores[row]!.rarity,
        kind: kind === SentenceKind.TEMPLATED ? kind : kindOf(scores[row]!, knee),
      })),
      clauses: Object.entries(groupBy(sentences, 'clause')).map(([id, own]) => {
        const rarest = maxBy(own, ({ row }) => scores[row!]!.rarity)!;
        const score = scores[rarest.row!]!;
        const repeatOf = kindOf(score, knee) === SentenceKind.RARE ? repeats[rarest.row!] : null;
        return { id, rarity: score.rarity, rarestSentence: rarest.id, repeatOf };
      }),
      deviations: deviations
        .flatMap((own, row) => own.map((found) => ({ ...found, contract: subject.id, sentence: sentences[row]!.id })))
        .map((found, i) => ({ id: partId(subject.id, 'Deviation', i), ...found })),
    });
  }

  return [
    upsert(
      'Sentence',
      each.flatMap(({ sentences }) => sentences),
    ),
    upsert(
      'Clause',
      each.flatMap(({ clauses }) => clauses),
    ),
    deleteWhere('Deviation', isIn('contract', ids)),
    create(
      'Deviation',
      each.flatMap(({ deviations }) => deviations),
    ),
    upsert(
      'PanelMatches',
      assessments.map(({ subject, matches }) => matches.asNode(subject.id)),
    ),
    upsert(
      'Contract',
      assessments.map(({ subject, comparison }) => ({
        id: subject.id,
        scoredAgainst: basisKey(panel, comparison, knee),
      })),
    ),
  ];
}
