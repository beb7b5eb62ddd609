import { upsert } from '../../graph/changes';
import { and, isIn, present } from '../../graph/filter';
import type { Change, Store } from '../../graph/Store';
import { SentenceKind } from '../../graph/vocabulary';
import type { Scored } from './likelihoods';

export interface Basis {
  panel: string;
  knee: number | null;
}

/** The batch that puts contracts' likelihoods on their sentences and clauses. */
export async function scoreChanges(store: Store, scored: readonly Scored[], { panel, knee }: Basis): Promise<Change[]> {
  const likelihoods = new Map(scored.map(({ contract, likelihoods }) => [contract.id, likelihoods]));
  const operative = await store.find('Sentence', {
    where: and(isIn('contract', likelihoods.keys()), present('row')),
    select: ['id', 'contract', 'clause', 'row', 'kind'],
  });

  const clauses = new Map<string, { id: string; rarity: number | null; rarestSentence: string | null }>();
  const sentences = operative
    .sort((a, b) => a.row! - b.row!)
    .map(({ id, contract, clause, row, kind }) => {
      const likelihood = likelihoods.get(contract!)?.[row!] ?? null;
      const rarity = likelihood === null ? null : 1 - likelihood;
      if (clause && (rarity === null || rarity > (clauses.get(clause)?.rarity ?? -1))) {
        clauses.set(clause, { id: clause, rarity, rarestSentence: rarity === null ? null : id });
      }
      return { id, likelihood, kind: kind === SentenceKind.TEMPLATED ? kind : kindAt(likelihood, knee) };
    });

  return [
    upsert('Sentence', sentences),
    upsert('Clause', [...clauses.values()]),
    upsert(
      'PanelMatches',
      scored.map(({ matches }) => matches),
    ),
    upsert(
      'Contract',
      scored.map(({ contract }) => ({ id: contract.id, scoredAgainst: panel })),
    ),
  ];
}

function kindAt(likelihood: number | null, knee: number | null): SentenceKind | null {
  if (likelihood === null) return null;
  return knee !== null && likelihood < knee ? SentenceKind.RARE : SentenceKind.BOILERPLATE;
}
