import { availableParallelism } from 'node:os';
import chunk from 'lodash/chunk';
import partition from 'lodash/partition';
import { deleteIds, upsert } from '../../graph/changes';
import { eq } from '../../graph/filter';
import { digest } from '../../graph/ids';
import { getOne } from '../../graph/lookup';
import type { Store } from '../../graph/Store';
import type { Similarity } from '../../inference/loadSimilarity';
import { inBatches } from '../inBatches';
import type { Stage } from '../Stage';
import { kneeOf } from './knee';
import { likelihoodsOf, type Scored } from './likelihoods';
import { panelOf, PEER_KEYS, type Peer } from './panel';
import { scoreChanges, type Basis } from './scoreChanges';

const SENTENCES_A_BATCH = 4000;

/** Scores the contracts that have not been scored against their type's present panel. */
export const scoreTypes: Stage = async (store, marks, similarity) => {
  for (const name of marks('contractType')) await scoreType(store, similarity, name);
};

async function scoreType(store: Store, similarity: Similarity, name: string): Promise<void> {
  const contracts = await store.find('Contract', {
    where: eq('contractType', name),
    select: [...PEER_KEYS, 'isAmendment'],
  });
  if (contracts.length === 0) return store.write([deleteIds('ContractType', [name])]);

  async function* score(some: Peer[], members: Peer[]): AsyncGenerator<Scored[]> {
    const batches = [...inBatches(some, SENTENCES_A_BATCH, (each) => each.operativeSentences + 1)];
    for (const round of chunk(batches, availableParallelism())) {
      yield* await Promise.all(round.map((batch) => likelihoodsOf(store, similarity, batch, members)));
    }
  }
  async function write(batches: Iterable<Scored[]> | AsyncIterable<Scored[]>, basis: Basis): Promise<void> {
    for await (const batch of batches) await store.write(await scoreChanges(store, batch, basis));
  }

  // An amendment is no peer of a full contract. It is scored against both, or all its "is hereby amended" would be rare.
  const [amendments, full] = partition(contracts, 'isAmendment');
  const [leading, following] = full.length > 0 ? [full, amendments] : [amendments, []];
  const members = panelOf(leading);
  const panel = digest(members.map(({ revision }) => revision));

  // The knee comes from the panel's own sentences, so a contract outside it changes no other's scores.
  const type = await getOne(store, 'ContractType', name);
  const scoredMembers: Scored[][] = [];
  if (type?.panel !== panel) for await (const batch of score(members, members)) scoredMembers.push(batch);
  const knee = type?.panel === panel ? type.knee : kneeOf(scoredMembers.flat().flatMap((each) => each.likelihoods));
  const contractCount = new Set(contracts.map(({ fingerprint }) => fingerprint)).size;
  await store.write([upsert('ContractType', [{ id: name, contractCount, panelSize: members.length, panel, knee }])]);

  const done = new Set(scoredMembers.flat().map(({ contract }) => contract));
  await write(scoredMembers, { panel, knee });
  await write(
    score(
      leading.filter((each) => each.scoredAgainst !== panel && !done.has(each)),
      members,
    ),
    { panel, knee },
  );

  const mixed = panelOf(contracts);
  const basis = {
    panel: digest(
      panel,
      mixed.map(({ revision }) => revision),
    ),
    knee,
  };
  await write(
    score(
      following.filter((each) => each.scoredAgainst !== basis.panel),
      mixed,
    ),
    basis,
  );
}
