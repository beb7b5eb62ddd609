import { Promise as Task, TerminateError } from 'workerpool';

/** How a pool's process ended in the middle of a task, if that is what the error reports. */
export function endingOf(error: unknown): string | undefined {
  if (error instanceof Task.TimeoutError) return 'a timeout';
  if (!(error instanceof TerminateError)) return undefined;
  const [, code, signal] = /exitCode: `(\w+)`\s+signalCode: `(\w+)`/.exec(error.message) ?? [];
  if (signal === undefined) return error.message;
  return signal === 'null' ? `exit code ${code}` : signal;
}

/** The task was given to a process that had ended while it was idle. The pool now drops that one. */
export function wasNeverRun(error: unknown): boolean {
  return error instanceof TerminateError && error.message === 'Worker is terminated';
}
