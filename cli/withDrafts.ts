import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { databaseFiles } from '../graph/openStore';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Has `work` write each file beside its place. They are moved there if it ends, and deleted if it fails or is stopped. */
export async function withDrafts<T>(work: (draftOf: (place: string) => string) => Promise<T>): Promise<T> {
  const drafts = new Map<string, string>();
  function draftOf(place: string): string {
    const draft = join(dirname(place), `.${basename(place)}.${process.pid}.partial`);
    mkdirSync(dirname(place), { recursive: true });
    drafts.set(place, draft);
    return draft;
  }
  function discard(): void {
    for (const file of [...drafts.values()].flatMap(databaseFiles)) rmSync(file, { force: true });
  }
  function stop(signal: NodeJS.Signals): void {
    discard();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    const result = await work(draftOf);
    for (const [place, draft] of drafts) renameSync(draft, place);
    return result;
  } catch (error) {
    discard();
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
