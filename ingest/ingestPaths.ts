import { isIn } from '../graph/filter';
import type { Store } from '../graph/Store';
import type { Given } from './Analysis';
import { ingest, type Ingested, type Result } from './ingest';
import { isFailure } from './Input';
import type { ModelPool } from './ModelPool';
import { packedFiles } from './read/packedFiles';
import { readFiles, type ReadSettings } from './readFiles';

export interface Settings extends Pick<ReadSettings, 'records' | 'onPage'> {
  /** Files to pass over. */
  except?: string[];
  /** `share` is the part of all the files' bytes that is done, from 0 to 1. */
  onProgress?: (share: number, documents: number) => void;
  onRelate?: () => void;
}

/** Ingests files, folders and standard input ("-"), and gives a result for each document or failure. */
export async function ingestPaths(
  store: Store,
  models: ModelPool,
  paths: readonly string[],
  given: Given,
  { except, onProgress, onRelate, ...settings }: Settings = {},
): Promise<Result[]> {
  const files = packedFiles(paths, except);
  const shareAfter: number[] = [];
  const onItem = (share: number): void => void shareAfter.push((shareAfter.at(-1) ?? 0) + share);
  const results: Result[] = [];
  await ingest(store, models, readFiles(store, files, given, { ...settings, onItem }), given, {
    onRelate,
    onResults(batch) {
      for (const result of batch) results.push(result);
      onProgress?.(shareAfter[results.length - 1] ?? 0, results.length);
    },
  });
  return withSettledTypes(store, results);
}

/** A correction, or a match to one of the user's types, may have changed the type that analysis gave. */
async function withSettledTypes(store: Store, results: Result[]): Promise<Result[]> {
  const contracts = results.filter(
    (result): result is Ingested => !isFailure(result) && result.analysed?.kind === 'contract',
  );
  const stored = await store.find('Contract', {
    where: isIn(
      'id',
      contracts.map(({ id }) => id),
    ),
    select: ['id', 'contractType'],
  });
  const types = new Map(stored.map(({ id, contractType }) => [id, contractType]));
  for (const { id, analysed } of contracts) analysed!.contractType = types.get(id) ?? null;
  return results;
}
