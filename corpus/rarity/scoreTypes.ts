import { availableParallelism } from 'node:os';
import chunk from 'lodash/chunk';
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
import { scoreChanges } from './scoreChanges';

const SENTENCES_A_BATCH = 4000;

/** Scores the contracts that have not been scored against their type's present panel. */
export const scoreTypes: Stage = async (store, marks, similarity) => {
  for (const name of marks('contractType')) await scoreType(store, similarity, name);
};

async function scoreType(store: Store, similarity: Similarity, name: string): Promise<void> {
  const contracts = await store.find('Contract', { where: eq('contractType', name), select: PEER_KEYS });
  if (contracts.length === 0) return store.write([deleteIds('ContractType', [name])]);

  const members = panelOf(contracts);
  const panel = digest(members.map(({ revision }) => revision));
  async function* score(some: Peer[]): AsyncGenerator<Scored[]> {
    const batches = [...inBatches(some, SENTENCES_A_BATCH, (each) => each.operativeSentences + 1)];
    for (const round of chunk(batches, availableParallelism())) {
      yield* await Promise.all(round.map((batch) => likelihoodsOf(store, similarity, batch, members)));
    }
  }

  // The knee comes from the panel's own sentences, so a contract outside it changes no other's scores.
  const type = await getOne(store, 'ContractType', name);
  const scoredMembers: Scored[][] = [];
  if (type?.panel !== panel) for await (const batch of score(members)) scoredMembers.push(batch);
  const knee = type?.panel === panel ? type.knee : kneeOf(scoredMembers.flat().flatMap((each) => each.likelihoods));
  const contractCount = new Set(contracts.map(({ fingerprint }) => fingerprint)).size;
  await store.write([upsert('ContractType', [{ id: name, contractCount, panelSize: members.length, panel, knee }])]);

  const done = new Set(scoredMembers.flat().map(({ contract }) => contract));
  const rest = contracts.filter((each) => each.scoredAgainst !== panel && !done.has(each));
  for (const batches of [scoredMembers, score(rest)]) {
    for await (const batch of batches) await store.write(await scoreChanges(store, batch, { panel, knee }));
  }
}
