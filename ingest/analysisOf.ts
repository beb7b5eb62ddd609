import type { Analysis, Given } from './Analysis';
import type { Failure, Input } from './Input';
import { isPassing } from './isPassing';
import type { ModelPool } from './ModelPool';

/** A document that stops its analysis fails alone. This rejects only if no document could be analysed. */
export async function analysisOf(models: ModelPool, input: Input, given: Given): Promise<Analysis | Failure> {
  try {
    return await models.analyse(input, given);
  } catch (error) {
    if (isPassing(error)) throw error;
    return {
      source: input.source,
      cause: `Its analysis stopped (${(error as Error).message.split('\n', 1).join()}).`,
      remedy: 'If it is very long, split it. Otherwise report the fault.',
    };
  }
}
