import isEqual from 'lodash/isEqual';
import chunk from 'lodash/chunk';
import type { Findings } from '../corpus/facts/Findings';
import { relate } from '../corpus/relate';
import { and, eq } from '../graph/filter';
import { getOne } from '../graph/lookup';
import type { Node } from '../graph/model';
import { OUTDATED } from '../graph/outdated';
import type { Store } from '../graph/Store';
import { DocumentKind, ElementKind } from '../graph/vocabulary';
import type { Analysis } from './Analysis';
import type { ModelPool } from './ModelPool';
import type { Block } from './text/Layout';
import { pageStartsOf } from './text/pageStartsOf';
import { writeDocuments } from './writeDocuments';

const CONTRACTS_A_BATCH = 8;
/** Analysis gives these again, if they still hold. */
const OWN_WARNING = /^The date .* could be day first|^No operative text|not in English/;

/** Analyses contracts again from their stored text. No file is read, and it goes on from where it was stopped. */
export async function upgrade(
  store: Store,
  models: ModelPool,
  contracts: Node<'Contract'>[],
  onProgress: (done: number) => void,
): Promise<void> {
  let done = 0;
  for (const batch of chunk(contracts, CONTRACTS_A_BATCH)) {
    const analyses = await Promise.all(batch.map((contract) => reanalysed(store, models, contract)));
    // Another process may have upgraded, replaced or removed one meanwhile.
    await writeDocuments(store, analyses.flat(), [], OUTDATED);
    onProgress((done += batch.length));
  }
  await relate(store, models);
}

async function reanalysed(store: Store, models: ModelPool, contract: Node<'Contract'>): Promise<Analysis[]> {
  const { id, source, url, revision, kindGiven } = contract;
  const content = await getOne(store, 'Content', id);
  if (!content) return [];
  const { text, pageStarts } = content;
  const blocks = JSON.parse(content.blocks) as Block[];
  const [found] = await store.find('Element', { where: and(eq('contract', id), eq('kind', ElementKind.TITLE)) });
  const kept = await getOne(store, 'Findings', id);
  const findings = kept && (JSON.parse(kept.found) as Findings);
  const hadLayout =
    blocks.length > 0 || !isEqual(pageStarts, pageStartsOf(text)) || /\.(?:docx|html?|pdf)$/i.test(source);
  const analysis = await models.analyse(
    {
      id,
      source,
      url,
      revision,
      text,
      title: findings ? findings.givenTitle : contract.title === found?.value ? null : contract.title,
      layout: hadLayout ? { pageStarts, blocks } : undefined,
      warnings: (findings ?? contract).warnings.filter((warning) => !OWN_WARNING.test(warning)),
    },
    {
      kind: DocumentKind.CONTRACT,
      contractType: contract.givenType ?? undefined,
      collection: contract.collection ?? undefined,
    },
  );
  return [{ ...analysis, Contract: analysis.Contract?.map((each) => ({ ...each, kindGiven })) }];
}
