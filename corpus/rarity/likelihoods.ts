import clamp from 'lodash/clamp';
import { STEPS, type Matches } from './matches';
import type { Peer } from './panel';

export interface Likeness {
  /** Mean-max: the mean, over the peers, of its highest cosine in each. */
  likelihood: number;
  /** The same over the tenth of peers that come nearest. */
  nearness: number;
  /** How many peers say something like it. */
  alike: number;
}

/** From this cosine on, two sentences deal with the same thing in much the same way. */
const ALIKE = 0.68;

export function likenessesOf(matches: Matches, peers: readonly Peer[], rows: number): Likeness[] {
  const columns = peers.map((peer) => matches.in(peer));
  const tenth = Math.ceil(peers.length / 10);
  const best = new Uint16Array(peers.length);
  return Array.from({ length: rows }, (_, row) => {
    for (let m = 0; m < best.length; m++) best[m] = columns[m]![row]!;
    best.sort();
    let [sum, nearest, alike] = [0, 0, 0];
    for (let m = 0; m < best.length; m++) {
      sum += best[m]!;
      if (m >= best.length - tenth) nearest += best[m]!;
      if (best[m]! >= ALIKE * STEPS) alike++;
    }
    return { likelihood: sum / (STEPS * peers.length) || 0, nearness: nearest / (STEPS * tenth) || 0, alike };
  });
}

/** `expected` has the shipped model's likelihood and nearness for each row in turn. */
export function blended(own: readonly Likeness[], expected: Float32Array, share: number): Likeness[] {
  const mix = (value: number, shipped: number): number => (1 - share) * value + share * clamp(shipped, 0, 1);
  return own.map(({ likelihood, nearness, alike }, row) => ({
    likelihood: mix(likelihood, expected[2 * row]!),
    nearness: mix(nearness, expected[2 * row + 1]!),
    alike,
  }));
}
