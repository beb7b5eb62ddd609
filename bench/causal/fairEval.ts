import type { CausalRecord, Range } from '../readRecords';

export type Relation = CausalRecord['relations'][number];

export interface Counts {
  right: number;
  spurious: number;
  missed: number;
}

export const NONE: Counts = { right: 0, spurious: 0, missed: 0 };

export function add(a: Counts, b: Counts): Counts {
  return { right: a.right + b.right, spurious: a.spurious + b.spurious, missed: a.missed + b.missed };
}

export function f1({ right, spurious, missed }: Counts): number {
  return right === 0 ? 0 : (2 * right) / (2 * right + spurious + missed);
}

/**
 * FairEval, as the Causal News Corpus's shared task uses it: predictions are cut or padded to the
 * number of true relations, and paired with them in the best way.
 */
export function fairCounts(truth: readonly Relation[], predicted: readonly Relation[]): Counts {
  const best = (rest: readonly Relation[], unused: (Relation | undefined)[]): Counts => {
    const [first, ...others] = rest;
    if (!first) return NONE;
    return unused
      .map((guess, i) => add(compare(first, guess), best(others, unused.toSpliced(i, 1))))
      .reduce((a, b) => (f1(b) > f1(a) ? b : a));
  };
  return best(
    truth,
    truth.map((_, i) => predicted[i]),
  );
}

/** An exact span is right; one that overlaps a true span, or has the wrong role, is half spurious and half missed. */
function compare(truth: Relation, guess: Relation | undefined): Counts {
  const [wanted, given] = [spansOf(truth), guess ? spansOf(guess) : []];
  const exact = (a: Span, b: Span): boolean => a.role === b.role && a.range.join() === b.range.join();
  const overlap = ({ range: a }: Span, { range: b }: Span): boolean => a[0] < b[1] && b[0] < a[1];
  const wrong = given.filter((span) => !wanted.some((other) => exact(span, other)));
  const unfound = wanted.filter((span) => !given.some((other) => exact(span, other)));
  const touching = (spans: Span[], others: Span[]): number =>
    spans.filter((span) => others.some((other) => overlap(span, other))).length;
  const [near, nearlyFound] = [touching(wrong, unfound), touching(unfound, wrong)];
  const halves = Math.max(near, nearlyFound) / 2;
  return {
    right: given.length - wrong.length,
    spurious: wrong.length - near + halves,
    missed: unfound.length - nearlyFound + halves,
  };
}

interface Span {
  role: string;
  range: Range;
}

function spansOf({ cause, effect, signals }: Relation): Span[] {
  return [
    { role: 'cause', range: cause },
    { role: 'effect', range: effect },
    ...signals.map((range) => ({ role: 'signal', range })),
  ];
}
