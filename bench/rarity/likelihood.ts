import groupBy from 'lodash/groupBy';
import mapValues from 'lodash/mapValues';
import mean from 'lodash/mean';
import { distinct, panelOf } from '../../corpus/rarity/panel';
import { storedVectors } from '../../corpus/storedVectors';
import { and, eq, present } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import type { ModelPool } from '../../ingest/ModelPool';
import { publicContracts } from '../storedContracts';
import { withCopy } from './withCopy';

type Pairs = [estimate: number, exact: number][];

const FEWEST_SENTENCES = 800;

/** Two estimates of mean-max against the exact score: TSI-A on filers it has not seen, and the panel. */
export function likelihood(data: string, db?: string): Promise<object> {
  return withCopy(db, async ({ store, models }) => {
    const byType = groupBy(await publicContracts(data, store), 'type');
    const [shipped, sampled]: [Record<string, Pairs>, Pairs] = [{}, []];
    for (const [type, contracts] of Object.entries(byType)) {
      const full = distinct(contracts.filter(({ isAmendment }) => !isAmendment));
      const peers = panelOf(
        full.filter(({ split }) => split === 'train'),
        Infinity,
      );
      const forms = panelOf(full, Infinity);
      shipped[type] = [];
      for (const contract of full.filter(({ split }) => split !== 'train')) {
        const { vectors, exact } = await exactScores(store, models, contract, peers);
        const expected = await models.expected(vectors, type);
        shipped[type].push(...exact.map((score, row): Pairs[number] => [expected[2 * row]!, score]));
      }
      for (const contract of type === 'employment' ? forms : []) {
        const { exact } = await exactScores(
          store,
          models,
          contract,
          forms.filter((other) => other !== contract),
        );
        const stored = await store.find('Sentence', { where: and(eq('contract', contract.id), present('row')) });
        sampled.push(...stored.map(({ likelihood, row }): Pairs[number] => [likelihood!, exact[row!]!]));
      }
    }
    const large = Object.entries(shipped).filter(([, pairs]) => pairs.length >= FEWEST_SENTENCES);
    const summary = (pairs: Pairs): object => ({ sentences: pairs.length, pearson: pearson(pairs) });
    return {
      shipped: { all: summary(Object.values(shipped).flat()), ...mapValues(Object.fromEntries(large), summary) },
      employmentPanel: summary(sampled),
    };
  });
}

async function exactScores(
  store: Store,
  models: ModelPool,
  contract: Node<'Contract'>,
  peers: Node<'Contract'>[],
): Promise<{ vectors: Int8Array; exact: number[] }> {
  const stored = await storedVectors(
    store,
    [contract, ...peers].map(({ id }) => id),
  );
  const vectors = stored.get(contract.id)!;
  const best = await models.bestMatches(
    vectors,
    peers.map(({ id }) => stored.get(id)!),
  );
  const exact = Array.from({ length: contract.operativeSentences }, (_, row) =>
    mean(best.subarray(row * peers.length, (row + 1) * peers.length)),
  );
  return { vectors, exact };
}

function pearson(pairs: Pairs): number {
  const [x, y] = [mean(pairs.map(([a]) => a)), mean(pairs.map(([, b]) => b))];
  const moment = (product: (a: number, b: number) => number): number =>
    mean(pairs.map(([a, b]) => product(a - x, b - y)));
  return moment((a, b) => a * b) / Math.sqrt(moment((a) => a * a) * moment((_, b) => b * b));
}
