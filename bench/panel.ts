import { join } from 'node:path';
import mean from 'lodash/mean';
import sum from 'lodash/sum';
import { withGraph } from '../cli/withGraph';
import { likelihoodsOf } from '../corpus/rarity/likelihoods';
import { panelOf, PEER_KEYS } from '../corpus/rarity/panel';
import { present } from '../graph/filter';
import type { Store } from '../graph/Store';
import { givenFrom } from '../ingest/given';
import { ingestPaths } from '../ingest/ingestPaths';
import { ModelPool } from '../ingest/ModelPool';
import { inScratchFolder } from './scratch';

/** The likelihoods that ingest stores, against mean-max over every other contract of the type. */
export function panel(data: string): Promise<object> {
  const models = new ModelPool();
  return inScratchFolder((folder) =>
    withGraph(join(folder, 'panel.db'), { create: true }, async (store) => {
      await ingestPaths(
        store,
        models,
        [join(data, 'contracts/edgar/employment')],
        givenFrom({ contractType: 'employment' }),
      );
      return compare(store, models);
    }),
  ).finally(() => models.close());
}

async function compare(store: Store, models: ModelPool): Promise<object> {
  const contracts = await store.find('Contract', { select: PEER_KEYS });
  const everyone = panelOf(contracts, Infinity);
  const exact = new Map(
    (await likelihoodsOf(store, models, contracts, everyone)).map((each) => [each.contract.id, each.likelihoods]),
  );
  const sentences = await store.find('Sentence', { where: present('likelihood') });
  const stored = sentences.map(({ likelihood }) => likelihood!);
  const wanted = sentences.map(({ contract, row }) => exact.get(contract!)![row!]!);
  return {
    contracts: contracts.length,
    distinct: everyone.length,
    sentences: sentences.length,
    pearson: pearson(stored, wanted),
  };
}

function pearson(a: number[], b: number[]): number {
  const centred = (values: number[]): number[] => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  };
  const dot = (x: number[], y: number[]): number => sum(x.map((value, i) => value * y[i]!));
  const [x, y] = [centred(a), centred(b)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}
