import { availableParallelism, totalmem } from 'node:os';
import { setting } from './setting';

/** A model process and a reader at their usual peaks. */
const BYTES_A_CORE = 1e9;

/** How many model processes, and how many readers, work at once: one a core, as far as memory allows. */
export function processCount(
  cores = availableParallelism(),
  // A container's limit. It is 0, or more than the machine has, where there is none.
  memory = Math.min(totalmem(), process.constrainedMemory() || Infinity),
): number {
  // One share is left for the process that writes.
  const fitting = Math.max(1, Math.floor(memory / BYTES_A_CORE) - 1);
  return Math.ceil(setting('CLAUSAL_PROCESSES') ?? Math.min(cores, fitting));
}
