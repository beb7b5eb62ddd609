import isEqual from 'lodash/isEqual';
import chunk from 'lodash/chunk';
import partition from 'lodash/partition';
import type { Findings } from '../corpus/facts/Findings';
import { relate } from '../corpus/relate';
import { and, eq, isIn, type Filter } from '../graph/filter';
import { getOne } from '../graph/lookup';
import type { DocumentLabel, Node } from '../graph/model';
import type { Store } from '../graph/Store';
import { DocumentKind, ElementKind } from '../graph/vocabulary';
import type { Analysis, Given } from './Analysis';
import { analysisOf } from './analysisOf';
import { isFailure, type Failure, type Input } from './Input';
import type { ModelPool } from './ModelPool';
import { oneAhead } from './oneAhead';
import type { Block } from './text/Layout';
import { pageStartsOf } from './text/pageStartsOf';
import { writeDocuments } from './writeDocuments';

/** For each model process. */
const A_BATCH = { Contract: 4, Report: 32 };
/** Analysis gives these again, if they still hold. */
const OWN_WARNING =
  /^The date .* could be day first|^No operative text|not in English|^Its (?:issuer|period)\b.* could not be found/;

/**
 * Analyses some documents again from their stored text. No file is read, and it goes on from where it was stopped,
 * since a document no longer passes `which` once it is done. One that fails is left as it was.
 */
export async function reanalyse(
  store: Store,
  models: ModelPool,
  which: (label: DocumentLabel) => Filter,
  onProgress?: (done: number) => void,
): Promise<Failure[]> {
  const failures: Failure[] = [];
  let done = 0;
  for (const label of ['Contract', 'Report'] as const) {
    const where = which(label);
    const ids = (await store.find(label, { where, select: ['id'] })).map(({ id }) => id);
    const analysed = async (batch: string[]): Promise<(Analysis | Failure)[]> => {
      const documents = (await store.find(label, { where: and(isIn('id', batch), where) })) as Node<DocumentLabel>[];
      return (await Promise.all(documents.map((document) => reanalysed(store, models, document)))).flat();
    };
    for await (const results of oneAhead(chunk(ids, A_BATCH[label] * models.processes), analysed)) {
      const [failed, analyses] = partition(results, isFailure);
      // Another process may have refreshed, replaced or removed one meanwhile.
      await writeDocuments(store, analyses, [], { label, where });
      failures.push(...failed);
      onProgress?.((done += results.length));
    }
  }
  await relate(store, models);
  return failures;
}

async function reanalysed(
  store: Store,
  models: ModelPool,
  document: Node<DocumentLabel>,
): Promise<(Analysis | Failure)[]> {
  const { id, source, url, revision, kindGiven, collection } = document;
  const content = await getOne(store, 'Content', id);
  if (!content) return [];
  const { text, pageStarts } = content;
  const blocks = JSON.parse(content.blocks) as Block[];
  const hadLayout =
    blocks.length > 0 || !isEqual(pageStarts, pageStartsOf(text)) || /\.(?:docx|html?|pdf)$/i.test(source);
  const { given, warnings, ...read } =
    'publishedOn' in document ? asReport(document) : await asContract(store, document);
  const analysis = await analysisOf(
    models,
    {
      ...{ id, source, url, revision, text },
      ...read,
      layout: hadLayout ? { pageStarts, blocks } : undefined,
      warnings: warnings.filter((warning) => !OWN_WARNING.test(warning)),
    },
    { ...given, collection: collection ?? undefined },
  );
  if (isFailure(analysis)) return [analysis];
  for (const each of analysis.Contract ?? analysis.Report!) each.kindGiven = kindGiven;
  return [analysis];
}

/** What its reader and its user said of a document, beside its text. */
type Said = Pick<Input, 'title' | 'date' | 'publisher' | 'issuer' | 'period' | 'warnings'> & { given: Given };

function asReport({
  title,
  publishedOn,
  publisher,
  issuer,
  period,
  warnings,
  givenIssuer,
  givenPeriod,
}: Node<'Report'>): Said {
  const given = { kind: DocumentKind.REPORT, issuer: givenIssuer ?? undefined, period: givenPeriod ?? undefined };
  return { title, date: publishedOn, publisher, issuer, period, warnings, given };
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
