import { RARE } from '../../common/rareListing';
import { RarityReason, SentenceKind } from '../../graph/vocabulary';
import type { Wording } from '../wording/Wording';
import type { Likeness } from './likelihoods';
import type { Strangeness } from './strangeness';

export type Signs = Likeness & Strangeness & Pick<Wording, 'term' | 'startle' | 'isVariant'> & { length: number };

/** In log odds. They were chosen on held-out contracts, with model-written sentences planted and real ones graded. */
const WEIGHTS = { bias: 2.6, startle: 0.7, nearness: -5, words: 0.8, pairs: 0.2, length: 0.8 };
/** In content words. A short sentence seems novel for lack of context, and seldom holds a whole term. */
const LENGTH = { usual: 19, most: 38 };
/** What several peers say almost word for word is usual, however it sounds. */
const VERBATIM = { nearness: 0.88, weight: -15 };
const VARIANT = 0.25;

const chance = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The chance that it is a term, times the chance that such a term is worth a reviewer's attention. */
export function rarityOf({ term, startle, nearness, words, pairs, length, isVariant }: Signs): number {
  const logOdds =
    WEIGHTS.bias +
    WEIGHTS.startle * startle +
    WEIGHTS.nearness * nearness +
    VERBATIM.weight * Math.max(0, nearness - VERBATIM.nearness) +
    WEIGHTS.words * words +
    WEIGHTS.pairs * pairs +
    WEIGHTS.length * Math.log(Math.min(length + 1, LENGTH.most) / LENGTH.usual);
  return chance(term) * chance(logOdds) * (isVariant ? VARIANT : 1);
}

export function kindOf(signs: Signs & { rarity: number }, knee: number | null): SentenceKind {
  const belowKnee = knee !== null && signs.likelihood < knee && signs.term > 0;
  return belowKnee || signs.rarity >= RARE ? SentenceKind.RARE : SentenceKind.BOILERPLATE;
}

export function reasonsOf({ term, startle, nearness, words, isVariant }: Signs): RarityReason[] {
  const holds = {
    [RarityReason.STARTLING_TERM]: term > 0 && startle > 0 && nearness < VERBATIM.nearness,
    [RarityReason.UNUSUAL_SUBJECT]: nearness < 0.6,
    [RarityReason.UNUSUAL_WORDS]: words > 0.7,
    [RarityReason.NOT_A_TERM]: term <= 0,
    [RarityReason.VARIANT]: isVariant,
  };
  return Object.values(RarityReason).filter((reason) => holds[reason]);
}
