import sum from 'lodash/sum';
import { wordKeys, type Outlined } from '../wording/keys';
import { Witnesses } from '../wording/Witnesses';

/** How seldom contracts use a sentence's rarest words, and its word pairs. Each is from 0 to 1. */
export interface Strangeness {
  words: number;
  pairs: number;
}

const RAREST_WORDS = 3;
/** A short sentence has few pairs to go by, so it is drawn towards what is usual. */
const PRIOR = { pairs: 4, mean: 0.6 };

/** A word is as common as it is among the peers or in the public contracts, whichever use it more. */
export function strangenessOf(sentence: Outlined, peers: Witnesses): Strangeness {
  const shipped = Witnesses.shipped();
  const surprise = (key: number): number => {
    const share = Math.max(shipped.count(key) / shipped.size, peers.count(key) / (peers.size + 1), 1 / shipped.size);
    return Math.log(share) / Math.log(1 / shipped.size);
  };
  const { words, pairs } = wordKeys(sentence);
  const rarest = Array.from(new Set(words), surprise).sort((a, b) => b - a);
  return {
    words: sum(rarest.slice(0, RAREST_WORDS)) / RAREST_WORDS,
    pairs: (sum(pairs.map(surprise)) + PRIOR.pairs * PRIOR.mean) / (pairs.length + PRIOR.pairs),
  };
}
