import type { Link } from './links';

export interface Ranked {
  /** In the order in which the search met them. */
  links: Link[];
  rank: number;
}

const REPEAT_PENALTY = 0.75;

/** The best chains, passing over any that is part of one already taken and marking down those that share links. */
export function varied<T extends Ranked>(chains: readonly T[], count: number): T[] {
  const taken: T[] = [];
  let left = chains.map((chain) => ({ chain, rank: chain.rank }));
  while (taken.length < count && left.length > 0) {
    const { chain: best } = left.reduce((a, b) => (b.rank > a.rank ? b : a));
    taken.push(best);
    left = left.filter((candidate) => {
      const shared = candidate.chain.links.filter((link) => best.links.includes(link)).length;
      candidate.rank *= REPEAT_PENALTY ** shared;
      return shared < candidate.chain.links.length;
    });
  }
  return taken;
}
