import { existsSync } from 'node:fs';
import mapValues from 'lodash/mapValues';
import { relate } from '../corpus/relate';
import { markStale } from '../corpus/Stage';
import { copyNodes } from '../graph/copyNodes';
import { digest } from '../graph/ids';
import { LABELS, type Label } from '../graph/model';
import { openStore } from '../graph/openStore';
import type { Change, Row, Store } from '../graph/Store';
import { ModelPool } from '../ingest/ModelPool';

const ID = /\b[0-9a-f]{16}\b/g;
/** Digests that name models and panels, which the replica shares. */
const SHARED = ['models', 'encoder', 'scoredAgainst', 'members'];
const ONCE: Label[] = ['ContractType', 'ApiKey', 'Lease', 'Job', 'Upload'];
/** Each pair has one length, so that every range still holds. */
const EDITS = new Map(Object.entries({ any: 'all', may: 'can', with: 'amid', said: 'told', under: 'below' }));

/**
 * Fills a new SQLite file with a database and a replica of it. Nothing is read again: the
 * replica has other ids, some other words and slightly other vectors, and parties, families and events of its own.
 * Rarity is then scored across both.
 */
export async function doubled(db: string, into = 'doubled.db'): Promise<object> {
  if (existsSync(into)) throw new Error(`${into} exists. Name a new file.`);
  const [from, to] = [await openStore(db, { create: false }), await openStore(into, { create: true })];
  const models = new ModelPool();
  try {
    await copyNodes(from, to, LABELS, () => undefined);
    const write = (batch: readonly Change[]): Promise<void> => to.write(batch.map(edited));
    const labels = LABELS.filter((label) => !ONCE.includes(label));
    await copyNodes(from, Object.assign(Object.create(to) as Store, { write }), labels, () => undefined);
    await to.write([
      markStale(
        'contractType',
        (await to.find('ContractType')).map(({ id }) => id),
      ),
    ]);
    await relate(to, models);
    const [contracts, reports] = [await to.count('Contract'), await to.count('Report')];
    return { contracts, reports, sentences: await to.count('Sentence') };
  } finally {
    await Promise.all([from.close(), to.close(), models.close()]);
  }
}

function edited(change: Change): Change {
  if (!('rows' in change)) return change;
  const ids = new Map<string, string>();
  const idOf = (id: string): string => ids.get(id) ?? ids.set(id, digest(id)).get(id)!;
  function edit(value: unknown, key: string): unknown {
    if (SHARED.includes(key)) return value;
    if (Array.isArray(value)) return value.map((each) => edit(each, key));
    if (value instanceof Int8Array && change.label === 'Vectors')
      return value.map((step, i) => (Math.abs(step) > 120 ? step : step + (i % 7) - 3));
    if (typeof value !== 'string') return value;
    if (key === 'text') return value.replace(/\b[a-z]{3,5}\b/g, (word) => EDITS.get(word) ?? word);
    return key === 'source' ? `${value} (replica)` : value.replace(ID, idOf);
  }
  return { ...change, rows: change.rows.map((row) => mapValues(row, edit) as Row) };
}
