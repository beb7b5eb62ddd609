import sumBy from 'lodash/sumBy';
import { inBatches } from '../corpus/inBatches';
import type { Embed } from '../inference/loadEncoder';
import { concatenate } from '../inference/vectors';

/** The variable by which a model process is told how many others may help it. */
export const HELPERS = 'CLAUSAL_MODEL_HELPERS';

/** Less than this is done before a helper has started. */
const FEWEST_CHARACTERS = 10_000;

/** Divides one long text's sentences among processes. Threads gain little on inputs as short as a sentence. */
export function sharedEmbed(own: Embed, helper: Embed, helpers: number): Embed {
  return async (texts) => {
    const share = Math.max(FEWEST_CHARACTERS, sumBy(texts, 'length') / (helpers + 1));
    const parts = [...inBatches(texts, share, ({ length }) => length)];
    return concatenate(await Promise.all(parts.map((part, i) => (i === 0 ? own : helper)(part))));
  };
}
