import { join } from 'node:path';
import mean from 'lodash/mean';
import { withGraph } from '../cli/withGraph';
import { eq } from '../graph/filter';
import { givenFrom } from '../ingest/given';
import { ingestPaths } from '../ingest/ingestPaths';
import { ModelPool } from '../ingest/ModelPool';
import { search as searchFor } from '../questions/search/search';
import { soughtAs } from '../questions/search/soughtAs';
import { overlaps } from './cuadMatch';
import { readRecords, type Range } from './readRecords';
import { inScratchFolder } from './scratch';

/** How often a sentence that overlaps ContractNLI's evidence is the first hit in its contract, or among the first three. */
export function search(data: string): Promise<object> {
  const folder = join(data, 'contracts/nli');
  const records = readRecords<{ file: string; queries: { query: string; evidence: Range[] }[] }>(
    join(folder, 'labels.jsonl'),
  );
  const models = new ModelPool();
  return inScratchFolder((scratch) =>
    withGraph(join(scratch, 'search.db'), { create: true }, async (store) => {
      await ingestPaths(
        store,
        models,
        records.map(({ file }) => join(folder, file)),
        givenFrom({ contractType: 'nda' }),
      );
      const ranks: number[] = [];
      for (const { file, queries } of records) {
        const [contract] = await store.find('Contract', { where: eq('source', join(folder, file)) });
        for (const { query, evidence } of queries.filter((each) => each.evidence.length > 0)) {
          const sought = await soughtAs(query, models);
          const hits = await searchFor(store, models.embed, sought, { document: contract!.id, first: 3 });
          ranks.push(
            hits.findIndex(({ sentence: { start, end } }) => evidence.some((span) => overlaps([start, end], span))),
          );
        }
      }
      return {
        queries: ranks.length,
        first: mean(ranks.map((rank) => Number(rank === 0))),
        amongThree: mean(ranks.map((rank) => Number(rank >= 0))),
      };
    }),
  ).finally(() => models.close());
}
