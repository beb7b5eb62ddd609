import { CATEGORY_NAMES } from '../../../graph/categoryNames';
import type { ContextFeatures } from '../../../inference/loadCategoryModel';
import { isOperative } from '../Paragraph';
import type { Candidate } from './candidatesOf';

/** Log odds below this all mean "no". */
const FLOOR = -9;
/** A sentence that scores below this for every category is not looked at again. */
const GATE = -6;
const RANKS = 8;

/** The best scores of a group of sentences in one category, and how many sentences are expected to have it. */
class Standing {
  private readonly best: number[] = [];
  expected = 0;

  add(score: number): void {
    if (score <= FLOOR) return;
    this.expected += 1 / (1 + Math.exp(-score));
    const rank = this.rankOf(score);
    if (rank < RANKS) this.best.splice(rank, 0, score);
    if (this.best.length > RANKS) this.best.pop();
  }

  rankOf(score: number): number {
    return this.best.filter((each) => each > score).length;
  }

  at(rank: number): number {
    return this.best[rank] ?? FLOOR;
  }

  bestBesides(score: number): number {
    return this.at(score >= this.at(0) ? 1 : 0);
  }
}

/**
 * How each promising candidate stands among its neighbours, its section and its contract, given every candidate's
 * log odds. A contract has one governing law, however many sentences sound like it.
 */
export function* contextFeatures(
  candidates: readonly Candidate[],
  logOdds: readonly Float32Array[],
): Generator<{ at: number; features: ContextFeatures }> {
  const scoreOf = (at: number, category: number): number => Math.max(FLOOR, logOdds[at]?.[category] ?? FLOOR);
  const standingsOf = (first: number, end: number): Standing[] =>
    CATEGORY_NAMES.map((_, category) => {
      const standing = new Standing();
      for (let at = first; at < end; at++) standing.add(scoreOf(at, category));
      return standing;
    });
  const inContract = standingsOf(0, candidates.length);
  const earlier = new Float32Array(CATEGORY_NAMES.length).fill(FLOOR);

  for (let first = 0, end = 0; first < candidates.length; first = end) {
    while (end < candidates.length && candidates[end]!.section === candidates[first]!.section) end++;
    let inSection: Standing[] | undefined;
    for (let at = first; at < end; at++) {
      if (logOdds[at]!.every((score) => score < GATE)) continue;
      inSection ??= standingsOf(first, end);
      const scores = inSection.flatMap((section, category) => {
        const [own, contract, bestEarlier] = [scoreOf(at, category), inContract[category]!, earlier[category]!];
        earlier[category] = Math.max(bestEarlier, own);
        return [
          own,
          contract.at(0),
          scoreOf(at - 1, category),
          scoreOf(at + 1, category),
          section.bestBesides(own),
          contract.bestBesides(own),
          contract.at(3),
          bestEarlier,
          Math.log1p(section.rankOf(own)),
          Math.log1p(contract.rankOf(own)),
          Math.log1p(section.expected),
          Math.log1p(contract.expected),
        ];
      });
      const shape = [...shapeOf(candidates, at), Math.log(end - first), Number(at === first)];
      yield { at, features: { scores: Float32Array.from(scores), shape: Float32Array.from(shape) } };
    }
  }
}

function shapeOf(candidates: readonly Candidate[], at: number): number[] {
  const own = candidates[at]!;
  return [
    Math.log(own.words.length),
    Math.log(candidates.length),
    at / candidates.length,
    Number(isOperative(own)),
    Number(own.leadIn !== ''),
    Number(own.headings.length > 0),
    Number(own.words.endsWith(':')),
    Number(own.words.endsWith('.')),
    Number(/^\p{Ll}/u.test(own.words)),
    Number(candidates[at - 1]?.paragraph === own.paragraph),
    Number(candidates[at + 1]?.paragraph === own.paragraph),
  ];
}
