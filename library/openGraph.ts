import { resolve } from 'node:path';
import partition from 'lodash/partition';
import { databaseFiles, isServer, openStore } from '../graph/openStore';
import { countDocuments, outdated } from '../graph/outdated';
import { ingestPaths } from '../ingest/ingestPaths';
import { isFailure } from '../ingest/Input';
import { ModelPool } from '../ingest/ModelPool';
import type { RecordOptions } from '../ingest/read/records/RecordOptions';
import { reanalyse } from '../ingest/reanalyse';
import type { DocumentOptions } from './DocumentOptions';
import { givenBy } from './givenBy';

export interface IngestOptions extends DocumentOptions {
  collection?: string;
  /** Each contract's type is the name of the folder that holds it. */
  typeFromFolder?: boolean;
  /** Which column or key of a record holds what. */
  records?: RecordOptions;
}

export interface IngestResult {
  documents: { id: string; source: string; outcome: 'added' | 'replaced' | 'moved' | 'unchanged' }[];
  failures: { source: string; cause: string; remedy: string }[];
}

export interface Graph {
  /** Does what `clausal ingest` does. A bad file is listed among the failures, and the others go on. */
  ingest(paths: string | readonly string[], options?: IngestOptions): Promise<IngestResult>;
  /** Runs a GraphQL query or mutation, and gives its data. Throws `QueryError` if the answer has errors. */
  query<Data = unknown>(query: string, variables?: Record<string, unknown>): Promise<Data>;
  /** Waits for the jobs that mutations began, and ends the model processes. */
  close(): Promise<void>;
}

export class QueryError extends Error {
  override name = 'QueryError';

  constructor(readonly errors: readonly { message: string; path?: readonly (string | number)[] }[]) {
    super(errors.map(({ message }) => message).join('\n'));
  }
}

/** Opens a SQLite file, making it unless `create` is false, or a Neo4j server by its URL. */
export async function openGraph(db: string, { create = true }: { create?: boolean } = {}): Promise<Graph> {
  const store = await openStore(db, { create });
  // The program may change its working folder before a job's process opens the file.
  const location = isServer(db) ? db : resolve(db);
  const models = new ModelPool();
  const release = (): Promise<void> => models.close().finally(() => store.close());
  try {
    if (Object.values(await countDocuments(store, outdated)).some(Boolean)) await reanalyse(store, models, outdated);
    const api = await (await import('../server/openApi')).openApi(store, location);
    return {
      async ingest(paths, { records, ...said } = {}) {
        const except = databaseFiles(location);
        const results = await ingestPaths(store, models, [paths].flat(), givenBy(said), { records, except });
        const [failures, documents] = partition(results, isFailure);
        return { documents: documents.map(({ id, source, outcome }) => ({ id, source, outcome })), failures };
      },
      async query<Data>(query: string, variables?: Record<string, unknown>) {
        const { data, errors } = await api.execute(query, variables);
        if (errors) throw new QueryError(errors);
        // GraphQL's objects have no prototype, which surprises programs.
        return JSON.parse(JSON.stringify(data)) as Data;
      },
      async close() {
        await api.jobs.idle();
        await api.close().finally(release);
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}
