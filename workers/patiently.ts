import { setTimeout as sleep } from 'node:timers/promises';
import { firstSentence } from './firstSentence';

const PAUSE_MS = 1000;

/** Tries until a server answers, and says once why it is waiting. */
export async function patiently<T>(
  attempt: () => Promise<T>,
  say: (notice: string) => void,
  signal?: AbortSignal,
): Promise<T> {
  for (let said = false; ; said = true) {
    try {
      return await attempt();
    } catch (error) {
      if (!said) say(`Waiting for the database (${firstSentence(error)}).`);
      await sleep(PAUSE_MS, undefined, { signal });
    }
  }
}
