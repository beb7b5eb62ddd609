import isEqual from 'lodash/isEqual';
import chunk from 'lodash/chunk';
import type { Findings } from '../corpus/facts/Findings';
import { relate } from '../corpus/relate';
import { and, eq } from '../graph/filter';
import { getOne } from '../graph/lookup';
import type { DocumentLabel, Node } from '../graph/model';
import { outdated } from '../graph/outdated';
import type { Store } from '../graph/Store';
import { DocumentKind, ElementKind } from '../graph/vocabulary';
import type { Analysis, Given } from './Analysis';
import type { Input } from './Input';
import type { ModelPool } from './ModelPool';
import type { Block } from './text/Layout';
import { pageStartsOf } from './text/pageStartsOf';
import { writeDocuments } from './writeDocuments';

const A_BATCH = { Contract: 8, Report: 64 };
/** Analysis gives these again, if they still hold. */
const OWN_WARNING = /^The date .* could be day first|^No operative text|not in English/;

/** Analyses outdated documents again from their stored text. No file is read, and it goes on from where it was stopped. */
export async function upgrade(store: Store, models: ModelPool, onProgress: (done: number) => void): Promise<void> {
  let done = 0;
  for (const label of ['Contract', 'Report'] as const) {
    const where = outdated(label);
    const documents = (await store.find(label, { where })) as Node<DocumentLabel>[];
    for (const batch of chunk(documents, A_BATCH[label])) {
      const analyses = await Promise.all(batch.map((document) => reanalysed(store, models, document)));
      // Another process may have upgraded, replaced or removed one meanwhile.
      await writeDocuments(store, analyses.flat(), [], { label, where });
      onProgress((done += batch.length));
    }
  }
  await relate(store, models);
}

async function reanalysed(store: Store, models: ModelPool, document: Node<DocumentLabel>): Promise<Analysis[]> {
  const { id, source, url, revision, kindGiven, collection } = document;
  const content = await getOne(store, 'Content', id);
  if (!content) return [];
  const { text, pageStarts } = content;
  const blocks = JSON.parse(content.blocks) as Block[];
  const hadLayout =
    blocks.length > 0 || !isEqual(pageStarts, pageStartsOf(text)) || /\.(?:docx|html?|pdf)$/i.test(source);
  const { given, warnings, ...read } =
    'publishedOn' in document ? asReport(document) : await asContract(store, document);
  const analysis = await models.analyse(
    {
      ...{ id, source, url, revision, text },
      ...read,
      layout: hadLayout ? { pageStarts, blocks } : undefined,
      warnings: warnings.filter((warning) => !OWN_WARNING.test(warning)),
    },
    { ...given, collection: collection ?? undefined },
  );
  for (const each of analysis.Contract ?? analysis.Report!) each.kindGiven = kindGiven;
  return [analysis];
}

/** What its reader and its user said of a document, beside its text. */
type Said = Pick<Input, 'title' | 'date' | 'publisher' | 'warnings'> & { given: Given };

function asReport({ title, publishedOn, publisher, warnings }: Node<'Report'>): Said {
  return { title, date: publishedOn, publisher, warnings, given: { kind: DocumentKind.REPORT } };
}

async function asContract(store: Store, contract: Node<'Contract'>): Promise<Said> {
  const [found] = await store.find('Element', {
    where: and(eq('contract', contract.id), eq('kind', ElementKind.TITLE)),
  });
  const kept = await getOne(store, 'Findings', contract.id);
  const findings = kept && (JSON.parse(kept.found) as Findings);
  return {
    title: findings ? findings.givenTitle : contract.title === found?.value ? null : contract.title,
    warnings: (findings ?? contract).warnings,
    given: { kind: DocumentKind.CONTRACT, contractType: contract.givenType ?? undefined },
  };
}
