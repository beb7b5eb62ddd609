import { availableParallelism } from 'node:os';
import chunk from 'lodash/chunk';
import partition from 'lodash/partition';
import { deleteIds, upsert } from '../../graph/changes';
import { and, not, present } from '../../graph/filter';
import { digest } from '../../graph/ids';
import { getOne } from '../../graph/lookup';
import { ANALYSIS, outdated } from '../../graph/outdated';
import type { Store } from '../../graph/Store';
import { inBatches } from '../inBatches';
import type { Comparing, Stage } from '../Stage';
import { editionOf } from '../staleness';
import { assess, subjectsOf, type Assessment } from './assess';
import { storedCurve } from './curve';
import { kneeOf } from './knee';
import { PEER_KEYS, type Peer } from './panel';
import { Peers } from './Peers';
import { basisKey, scoreChanges } from './scoreChanges';

const SENTENCES_A_BATCH = 4000;

/** Scores the contracts that have not been scored against their present peers. */
export const scoreTypes: Stage = async (store, marks, models) => {
  for (const name of marks('contractType'))
    await scoreType(new Scoring(store, models, await Peers.of(store, name)), name);

  const where = and(not(present('contractType')), not(outdated('Contract')));
  const untyped = await store.find('Contract', { where, select: PEER_KEYS });
  if (untyped.length > 0) await new Scoring(store, models, await Peers.of(store, null)).update(untyped, null);
};

async function scoreType(scoring: Scoring, name: string): Promise<void> {
  const { store, peers } = scoring;
  if (peers.contracts.length === 0) return store.write([deleteIds('ContractType', [name])]);
  const members = peers.fullPanel().length > 0 ? peers.fullPanel() : peers.mixedPanel();
  const panel = keyOf(members);

  // The knee comes from the panel's own sentences, so a contract outside it changes no other's scores.
  const type = await getOne(store, 'ContractType', name);
  const assessed: Assessment[][] = [];
  if (type?.panel !== panel) for await (const batch of scoring.assessed(members)) assessed.push(batch);
  const likelihoods = assessed.flat().flatMap(({ scores }) => scores.map(({ likelihood }) => likelihood));
  const { knee, curve } = type?.panel === panel ? type : { knee: kneeOf(likelihoods), curve: storedCurve(likelihoods) };
  const contractCount = new Set(peers.contracts.map(({ fingerprint }) => fingerprint)).size;
  await store.write([
    upsert('ContractType', [{ id: name, contractCount, panelSize: members.length, panel, knee, curve }]),
  ]);

  for (const batch of assessed) await store.write(await scoreChanges(store, batch, panel, knee));
  const done = new Set(assessed.length > 0 ? members : []);
  await scoring.update(
    peers.contracts.filter((each) => !done.has(each)),
    knee,
  );
}

function keyOf(panel: readonly Peer[]): string {
  return digest(ANALYSIS.Contract, panel.map(editionOf));
}

class Scoring {
  constructor(
    readonly store: Store,
    private readonly models: Comparing,
    readonly peers: Peers,
  ) {}

  async update(contracts: readonly Peer[], knee: number | null): Promise<void> {
    const { store, peers } = this;
    for (const sort of partition(contracts, 'isAmendment')) {
      const panel = sort[0] ? keyOf(peers.comparisonFor(sort[0]).panel) : '';
      const stale = sort.filter((each) => each.scoredAgainst !== basisKey(panel, peers.comparisonFor(each), knee));
      for await (const batch of this.assessed(stale)) await store.write(await scoreChanges(store, batch, panel, knee));
    }
  }

  /** In batches, one at a time for each core. */
  async *assessed(contracts: readonly Peer[]): AsyncGenerator<Assessment[]> {
    const { store, models, peers } = this;
    const batches = [...inBatches(contracts, SENTENCES_A_BATCH, (each) => each.operativeSentences + 1)];
    for (const round of chunk(batches, availableParallelism()))
      yield* await Promise.all(
        round.map(async (batch) => assess(store, models, await subjectsOf(store, batch), peers)),
      );
  }
}
