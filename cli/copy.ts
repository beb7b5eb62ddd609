import { existsSync, lstatSync, statSync, writeFileSync } from 'node:fs';
import { asWriter } from '../corpus/relate';
import { fillServer } from '../graph/fillServer';
import { databaseFiles, isServer, openStore } from '../graph/openStore';
import type { Store } from '../graph/Store';
import { copyGraph } from '../ingest/copyGraph';
import { ProgressBar } from './ProgressBar';
import { withDrafts } from './withDrafts';
import { withGraph } from './withGraph';
import { counted } from './wording';

const OWNER_ONLY = 0o600;

export async function copyCommand(from: string, to: string): Promise<void> {
  if (to.trim() === '') throw new Error('Say where to copy it: a new file, or the URL of an empty Neo4j.');
  if (!isServer(from) && !existsSync(from)) throw new Error(`There is no database at ${from}. Check the path.`);
  const started = performance.now();
  const bar = new ProgressBar();
  const copied = await withGraph(from, { create: false, asItIs: true }, (source) => {
    const fill = (target: Store): Promise<string> =>
      atOneMoment(source, isServer(from), async (still) => {
        const nodes = await copyGraph(still, target, (share) => bar.show('Copying', share));
        const [contracts, reports] = [await still.count('Contract'), await still.count('Report')];
        return `${counted(contracts, 'contract')} and ${counted(reports, 'report')} (${counted(nodes, 'node')})`;
      });
    // A copy is never open to more people than its source.
    return isServer(to) ? fillServer(to, fill) : fillFile(to, isServer(from) ? OWNER_ONLY : statSync(from).mode, fill);
  }).finally(() => bar.stop());
  console.log(`Copied ${copied} to ${to} in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
}

/** Neo4j has no snapshots, so its writers wait. */
async function atOneMoment<T>(store: Store, onServer: boolean, read: (still: Store) => Promise<T>): Promise<T> {
  if (!onServer) {
    const snapshot = await store.snapshot();
    return read(snapshot).finally(() => snapshot.close());
  }
  return asWriter(store, async (held) => {
    const result = await read(held);
    // This fails if the lease was lost meanwhile.
    await held.write([]);
    return result;
  });
}

function fillFile<T>(path: string, mode: number, fill: (empty: Store) => Promise<T>): Promise<T> {
  return withDrafts(async (draftOf) => {
    requireUnused(path);
    const draft = draftOf(path);
    writeFileSync(draft, '', { mode: mode | OWNER_ONLY });
    const store = await openStore(draft, { create: true });
    const result = await fill(store).finally(() => store.close());
    requireUnused(path);
    return result;
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall
      ? new Error(`Cannot write ${path} (${error.code}). Name another file.`, { cause: error })
      : error;
  });
}

/** SQLite would take the log that an earlier database left behind for the copy's own. */
function requireUnused(path: string): void {
  const found = databaseFiles(path).find((each) => lstatSync(each, { throwIfNoEntry: false }));
  if (found) throw new Error(`${found} already exists. It was left untouched. Move it away, or name a new file.`);
}
