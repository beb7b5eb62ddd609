/** Label 0 is O. Kind k begins with label 2k + 1 and goes on with 2k + 2. */
export interface Chain {
  /** For each item, a score for each label. */
  scores: readonly Float32Array[];
  /** From each label to each label, row by row. The sequence has an O before it and after it. */
  moves: Float32Array;
}

export interface DecodedSpan {
  kind: number;
  first: number;
  last: number;
  /** The probability of the label of its least sure item. */
  confidence: number;
}

/** The spans of the likeliest BIO labelling of a linear-chain conditional random field. */
export function decodeSpans(chain: Chain): DecodedSpan[] {
  const spans: DecodedSpan[] = [];
  const path = likeliestPath(chain);
  if (path.every((label) => label === 0)) return spans;
  const chances = marginals(chain);
  path.forEach((label, i) => {
    if (label === 0) return;
    const kind = (label - 1) >> 1;
    if (label % 2 === 1) spans.push({ kind, first: i, last: i, confidence: 1 });
    const span = spans.at(-1)!;
    span.last = i;
    span.confidence = Math.min(span.confidence, chances[i]![label]!);
  });
  return spans;
}

function likeliestPath({ scores, moves }: Chain): number[] {
  const labels = Math.sqrt(moves.length);
  let best = Float64Array.from({ length: labels }, (_, label) => (label === 0 ? 0 : -Infinity));
  const steps = [...scores, new Float32Array(labels)].map((own) => {
    const cameFrom = new Uint8Array(labels);
    const next = new Float64Array(labels).fill(-Infinity);
    for (let from = 0; from < labels; from++) {
      for (let to = 0; to < labels; to++) {
        const score = best[from]! + moves[from * labels + to]! + own[to]!;
        if (score <= next[to]!) continue;
        next[to] = score;
        cameFrom[to] = from;
      }
    }
    best = next;
    return cameFrom;
  });
  let label = 0;
  return steps
    .slice(1)
    .reverse()
    .map((cameFrom) => (label = cameFrom[label]!))
    .reverse();
}

/** Forward and backward sums, scaled at each step so that they neither overflow nor vanish. */
function marginals({ scores, moves }: Chain): Float64Array[] {
  const labels = Math.sqrt(moves.length);
  const weights = Float64Array.from(moves, Math.exp);
  const own = scores.map((each) => Float64Array.from(each, Math.exp));
  const times = (a: Float64Array, b: Float64Array): Float64Array => {
    const product = a.map((value, label) => value * b[label]!);
    const total = product.reduce((sum, value) => sum + value, 0);
    return product.map((value) => value / total);
  };
  const moved = (state: Float64Array, stateStride: number, otherStride: number): Float64Array => {
    const next = new Float64Array(labels);
    for (let a = 0; a < labels; a++)
      for (let b = 0; b < labels; b++) next[b]! += state[a]! * weights[a * stateStride + b * otherStride]!;
    return next;
  };
  const outside = new Float64Array(labels).fill(1, 0, 1);

  let state: Float64Array = outside;
  const sums = own.map((each) => (state = times(moved(state, labels, 1), each)));
  state = outside;
  for (let i = own.length - 1; i >= 0; i--) {
    const after = moved(state, 1, labels);
    sums[i] = times(sums[i]!, after);
    state = times(after, own[i]!);
  }
  return sums;
}
