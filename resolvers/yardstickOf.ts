import { Yardstick } from '../questions/rarity/Yardstick';
import type { PeersArgs } from '../schema/review';
import type { Context } from './Context';
import { toFilter } from './toFilter';

/** One for each filter in a request, so that its fields share what they read. */
export function yardstickOf({ store, models, load }: Context, { peers }: PeersArgs): Promise<Yardstick> {
  const filter = toFilter(peers);
  return load.once(`yardstick ${JSON.stringify(filter)}`, () => Promise.resolve(new Yardstick(store, models, filter)));
}
