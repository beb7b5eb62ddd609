import { readFile } from 'node:fs/promises';
import isPlainObject from 'lodash/isPlainObject';
import { openApi } from '../server/openApi';
import { withGraph } from './withGraph';

export async function queryCommand(
  argument: string,
  { db, variables }: { db: string; variables?: string },
): Promise<void> {
  const query = argument.startsWith('@') ? await readQuery(argument.slice(1)) : argument;
  const values = variables === undefined ? undefined : parseVariables(variables);
  await withGraph(db, { create: false }, async (store) => {
    const api = await openApi(store, db);
    try {
      const response = await api.execute(query, values);
      console.log(JSON.stringify(response, null, 2));
      if (response.errors) process.exitCode = 1;
      await api.jobs.idle();
    } finally {
      await api.close();
    }
  });
}

function readQuery(path: string): Promise<string> {
  return readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read the query in ${path} (${error.code}). Check the path.`);
  });
}

function parseVariables(json: string): Record<string, unknown> {
  try {
    const values: unknown = JSON.parse(json);
    if (isPlainObject(values)) return values as Record<string, unknown>;
  } catch {
    // Reported below.
  }
  throw new Error(`--variables must be a JSON object, such as '{"type": "employment"}'.`);
}
