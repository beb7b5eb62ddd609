import type { Draft } from '../Draft';
import { placesIn } from '../placesIn';
import type { Review } from '../Review';
import { slipsIn } from './slipsIn';

export function citedSlips(draft: Draft, { passage } = placesIn(draft)): Review['slips'] {
  return slipsIn(draft).map(({ kind, message, ...range }) => ({ kind, message, ...passage(range) }));
}
