import type { Choice } from '../wording/Wording';
import { areRivals, isNumber } from './values';

export interface Vote {
  value: number;
  contracts: number;
}

/** What the contracts that have one phrase choose in it. */
export interface Poll {
  /** By value. */
  spread: Vote[];
  /** The commonest of the values that tell against the choice. */
  usual: Vote | undefined;
  agreeing: number;
  opposed: number;
}

/** Where numbers vary anyway, one within this factor of the choice agrees with it. */
const NEAR = 2.1;
const SETTLED = 0.7;

export function pollOf(votes: ReadonlyMap<number, number>, { axis, value: chosen }: Choice): Poll {
  const spread: Vote[] = [];
  let [total, most] = [0, 0];
  for (const [value, contracts] of votes) {
    if (contracts <= 0 || !areRivals(axis, chosen, value)) continue;
    spread.push({ value, contracts });
    total += contracts;
    most = Math.max(most, contracts);
  }
  const slack = isNumber(axis) && most < SETTLED * total ? NEAR : 1;
  const poll: Poll = { spread, usual: undefined, agreeing: 0, opposed: 0 };
  for (const vote of spread) {
    if (vote.value >= chosen / slack && vote.value <= chosen * slack) poll.agreeing += vote.contracts;
    else {
      poll.opposed += vote.contracts;
      if (vote.contracts > (poll.usual?.contracts ?? 0)) poll.usual = vote;
    }
  }
  return poll;
}
