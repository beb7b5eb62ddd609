import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import groupBy from 'lodash/groupBy';
import mean from 'lodash/mean';
import { withGraph } from '../cli/withGraph';
import { present } from '../graph/filter';
import { getMany } from '../graph/lookup';
import { givenFrom } from '../ingest/given';
import { ingestPaths } from '../ingest/ingestPaths';
import { ModelPool } from '../ingest/ModelPool';
import { inScratchFolder } from './scratch';

const RAREST = 20;

interface Rare {
  contract: string;
  /** Of its rarest sentence. */
  words: Set<string>;
}

/** How many of the 20 rarest clauses are the same whether contracts are ingested as PDFs or as CUAD's texts. */
export async function pdfRarity(data: string): Promise<object> {
  const names = readdirSync(join(data, 'contracts/pdf')).map((name) => parse(name).name);
  const texts = await rareList(names.map((name) => join(data, 'contracts/cuad/dev', `${name}.txt`)));
  const pdfs = await rareList(names.map((name) => join(data, 'contracts/pdf', `${name}.pdf`)));
  const pdfsOf = groupBy(pdfs, 'contract');
  const each = Object.entries(groupBy(texts, 'contract')).map(([name, clauses]) =>
    agreeing(clauses, pdfsOf[name] ?? []),
  );
  return {
    contracts: names.length,
    ofAll: agreeing(texts, pdfs),
    meanOfEach: mean(each),
    worstOfEach: Math.min(...each),
  };
}

/** Two clauses are the same if their rarest sentences share over half their words. A shorter list is scaled to 20. */
function agreeing(texts: Rare[], pdfs: Rare[]): number {
  const same = (a: Rare, b: Rare): boolean => {
    const shared = [...a.words].filter((word) => b.words.has(word)).length;
    return a.contract === b.contract && shared * 2 > a.words.size + b.words.size - shared;
  };
  const wanted = texts.slice(0, RAREST);
  return (RAREST * wanted.filter((a) => pdfs.slice(0, RAREST).some((b) => same(a, b))).length) / wanted.length;
}

function rareList(paths: string[]): Promise<Rare[]> {
  const models = new ModelPool();
  return inScratchFolder((folder) =>
    withGraph(join(folder, 'rare.db'), { create: true }, async (store) => {
      await ingestPaths(store, models, paths, givenFrom({ contractType: 'commercial' }));
      const sources = new Map((await store.find('Contract', {})).map(({ id, source }) => [id, parse(source).name]));
      const clauses = await store.find('Clause', { where: present('rarity'), order: [['rarity', 'desc']] });
      const sentences = await getMany(
        store,
        'Sentence',
        clauses.map(({ rarestSentence }) => rarestSentence!),
      );
      return clauses.map(({ contract, rarestSentence }) => ({
        contract: sources.get(contract)!,
        words: new Set(
          sentences
            .get(rarestSentence!)!
            .text.toLowerCase()
            .match(/\p{L}+/gu),
        ),
      }));
    }),
  ).finally(() => models.close());
}
