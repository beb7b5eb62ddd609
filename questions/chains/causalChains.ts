import clamp from 'lodash/clamp';
import type { Store } from '../../graph/Store';
import type { Embed } from '../../inference/loadEncoder';
import { within } from '../BadQuestion';
import { pageSize } from '../pages';
import type { Chain } from './Chain';
import { checkScope, Direction, type LinkScope } from './links';
import { varied } from './ranking';
import { eventsMeant } from './starts';
import { walk } from './walk';

export interface ChainsQuestion extends LinkScope {
  event?: string | null;
  about?: string | null;
  direction?: Direction | null;
  maxLinks?: number | null;
  first?: number | null;
}

export const USUAL_LINKS = 3;
export const MOST_LINKS = 8;
export const MOST_STARTS = 80;

const BEAM = { least: 200, most: 1000 };

export async function causalChains(store: Store, embed: Embed, question: ChainsQuestion): Promise<Chain[]> {
  checkScope(question);
  const steps = within('maxLinks', question.maxLinks ?? USUAL_LINKS, 1, MOST_LINKS);
  const count = pageSize(question);
  const starts = await eventsMeant(store, embed, question, ['event', 'about'], MOST_STARTS);
  const direction = question.direction ?? Direction.EFFECTS;
  return varied(
    await walk(store, { starts, direction, steps, beam: clamp(10 * count, BEAM.least, BEAM.most) }, question),
    count,
  );
}
