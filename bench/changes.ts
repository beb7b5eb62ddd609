import { setTimeout as sleep } from 'node:timers/promises';
import groupBy from 'lodash/groupBy';
import mapValues from 'lodash/mapValues';
import sortBy from 'lodash/sortBy';
import { withGraph } from '../cli/withGraph';
import { and, eq } from '../graph/filter';
import { getOne } from '../graph/lookup';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import { openApi, type Api } from '../server/openApi';

const RUNS = 12;

/**
 * Seconds to add one contract to a full database through a running API, and to remove it, until the scores are
 * current. Each is a stored contract of the commonest type with some words changed. The database ends as it began.
 */
export function changes(db: string): Promise<object> {
  return withGraph(db, { create: false }, async (store) => {
    const api = await openApi(store, db);
    try {
      const [type] = await store.find('ContractType', { order: [['contractCount', 'desc', 'nullsLast']], limit: 1 });
      const contracts = await store.find('Contract', {
        where: and(eq('contractType', type!.id), eq('isAmendment', false)),
        order: [['id', 'asc']],
        limit: RUNS + 1,
      });
      const runs = [];
      for (const { id } of contracts) runs.push(await addAndRemove(store, api, id, type!.id));
      // The first starts the job process and loads the models.
      const [first, ...later] = runs;
      return {
        first,
        ...mapValues(
          groupBy(later, ({ changesPanel }) => (changesPanel ? 'changingThePanel' : 'others')),
          summary,
        ),
      };
    } finally {
      await api.close();
    }
  });
}

interface Run {
  add: number;
  remove: number;
  /** Until the removal's job ends. */
  erase: number;
  changesPanel: boolean;
}

async function addAndRemove(store: Store, api: Api, original: string, contractType: string): Promise<Run> {
  const panel = async (): Promise<unknown> => (await getOne(store, 'ContractType', contractType))!.panel;
  const job = async (mutation: string, variables: Record<string, unknown>): Promise<[done: number, ended: number]> => {
    const started = performance.now();
    const seconds = (): number => (performance.now() - started) / 1000;
    const { data, errors } = await api.execute(mutation, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    const { id } = Object.values(data!)[0] as { id: string };
    const isUnderWay = ({ open, results }: Node<'Job'>): boolean => open && results.length === 0;
    while (isUnderWay((await getOne(store, 'Job', id))!)) await sleep(20);
    const done = seconds();
    await api.jobs.idle();
    return [done, seconds()];
  };
  const text = (await getOne(store, 'Content', original))!.text
    .replace(/\bshall\b/g, 'must')
    .replace(/\bany\b/g, 'each');
  const [before, name] = [await panel(), `edited ${original}`];
  const [, add] = await job(
    'mutation ($documents: [DocumentInput!]!, $contractType: String) { ingest(documents: $documents, kind: CONTRACT, contractType: $contractType) { id } }',
    { documents: [{ name, text }], contractType },
  );
  const changesPanel = (await panel()) !== before;
  const ids = (await store.find('Contract', { where: eq('source', name), select: ['id'] })).map(({ id }) => id);
  const [remove, erase] = await job('mutation ($ids: [ID!]!) { remove(ids: $ids) { id } }', { ids });
  return { add, remove, erase, changesPanel };
}

function summary(runs: Run[]): object {
  const spread = (times: number[]): object => ({
    median: sortBy(times)[times.length >> 1],
    longest: Math.max(...times),
  });
  return {
    runs: runs.length,
    add: spread(runs.map(({ add }) => add)),
    remove: spread(runs.map(({ remove }) => remove)),
    erase: spread(runs.map(({ erase }) => erase)),
  };
}
