import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import mapValues from 'lodash/mapValues';
import sum from 'lodash/sum';
import { getOne } from '../graph/lookup';
import { openStore } from '../graph/openStore';
import { unfinished } from '../workers/parcels';
import { MAIN } from './command';

const TICKS_A_SECOND = 100;

function clausal(...args: string[]): ChildProcess {
  return spawn(process.execPath, [MAIN, ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
}

/** The CPU seconds of a process, and of the children that it has outlived. Linux only. */
function cpuOf(pid: number | string): { own: number; ended: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').map(Number);
  return { own: sum(fields.slice(11, 13)) / TICKS_A_SECOND, ended: sum(fields.slice(13, 15)) / TICKS_A_SECOND };
}

function childrenCpu(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return cpuOf(pid).ended + sum(children.map((child) => cpuOf(child).own));
}

/**
 * Sends a file or folder to CLAUSAL_QUEUE and the empty CLAUSAL_DB, and has one worker ingest and relate it. For each
 * step it gives the CPU seconds of each party, and the share of the time that the writer's lease was held.
 */
export async function workers(path: string, neo4jPid?: string): Promise<object> {
  const store = await openStore(process.env.CLAUSAL_DB ?? '', { create: true });
  let worker: ChildProcess | undefined;
  const cpu = (): Record<string, number> => ({
    sender: cpuOf('self').ended,
    worker: worker ? cpuOf(worker.pid!).own : 0,
    modelsAndReaders: worker ? childrenCpu(worker.pid!) : 0,
    neo4j: neo4jPid ? cpuOf(neo4jPid).own : 0,
  });
  async function step(isUnderWay: () => Promise<unknown>): Promise<object> {
    const [before, started, held] = [cpu(), performance.now(), [] as number[]];
    for (; await isUnderWay(); await sleep(250))
      held.push(Number(((await getOne(store, 'Lease', 'writer'))?.expires ?? 0) > Date.now()));
    return {
      seconds: (performance.now() - started) / 1000,
      underLease: sum(held) / held.length,
      cpuSeconds: mapValues(cpu(), (seconds, name) => seconds - before[name]!),
    };
  }

  try {
    const sender = clausal('ingest', path, '--no-wait');
    const sending = await step(() => Promise.resolve(sender.exitCode === null));
    worker = clausal('worker');
    const ingesting = await step(() => store.count('Job', unfinished()));
    const relating = await step(() => store.count('Stale'));
    const [contracts, reports] = [await store.count('Contract'), await store.count('Report')];
    return { contracts, reports, sending, ingesting, relating };
  } finally {
    if (worker?.kill()) await once(worker, 'exit');
    await store.close();
  }
}
