/** First and last position, both included. */
export type Span = [first: number, last: number];

export interface Pointers {
  starts: readonly number[];
  ends: readonly number[];
}

/** The two spans that do not overlap and have the highest total score. Needs two positions or more. */
export function bestSpanPair(a: Pointers, b: Pointers): { a: Span; b: Span; score: number } {
  const forward = bestInOrder(a, b);
  const backward = bestInOrder(b, a);
  return forward.score >= backward.score
    ? { a: forward.left, b: forward.right, score: forward.score }
    : { a: backward.right, b: backward.left, score: backward.score };
}

/** Viterbi over the four boundaries, which must come in order. */
function bestInOrder(left: Pointers, right: Pointers): { left: Span; right: Span; score: number } {
  type Path = { score: number; at: number[] };
  const extend = (best: Path, from: Path, score: number, i: number): Path =>
    from.score + score > best.score ? { score: from.score + score, at: [...from.at, i] } : best;
  const none: Path = { score: -Infinity, at: [] };
  let [opened, closed, reopened, done] = [none, none, none, none];
  for (let i = 0; i < left.starts.length; i++) {
    // The right span opens first, from paths that closed before i, so the two never share a position.
    reopened = extend(reopened, closed, right.starts[i]!, i);
    done = extend(done, reopened, right.ends[i]!, i);
    opened = extend(opened, { score: 0, at: [] }, left.starts[i]!, i);
    closed = extend(closed, opened, left.ends[i]!, i);
  }
  return { left: done.at.slice(0, 2) as Span, right: done.at.slice(2) as Span, score: done.score };
}

/** The span of at most `longest` positions that has the highest score. */
export function bestSpan(starts: number[], ends: number[], longest: number): Span {
  let [best, top]: [Span, number] = [[0, 0], -Infinity];
  starts.forEach((start, first) => {
    for (let last = first; last < Math.min(ends.length, first + longest); last++)
      if (start + ends[last]! > top) [best, top] = [[first, last], start + ends[last]!];
  });
  return best;
}

export function positiveRuns(logits: number[]): Span[] {
  const runs: Span[] = [];
  logits.forEach((logit, i) => {
    if (logit <= 0) return;
    const run = runs.at(-1);
    if (run?.[1] === i - 1) run[1] = i;
    else runs.push([i, i]);
  });
  return runs;
}

export function logSoftmax(logits: number[]): number[] {
  const max = Math.max(...logits);
  const total = max + Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - max), 0));
  return logits.map((logit) => logit - total);
}
