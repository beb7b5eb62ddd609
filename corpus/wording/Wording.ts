/** What a drafter could have chosen otherwise at one word. The numbers are stored. */
export enum Axis {
  NEGATION = 0,
  MODAL = 1,
  OPPOSITE = 2,
  PARTY = 3,
  HOURS = 4,
  PERCENT = 5,
  COUNT = 6,
}

export interface Choice {
  axis: Axis;
  /** The place of its word in the outline. */
  at: number;
  /** A whole number below `VALUES`: see `corpus/deviations/values.ts`. */
  value: number;
  /** Minus the log of the chance that the shipped model gives the value there. */
  surprise: number;
  /** Its range in the contract's text. */
  start: number;
  end: number;
}

/** One operative sentence, as rarity and deviations read it. None of it depends on another contract. */
export interface Wording {
  /** Hashes of its content words, with one hash for every party and one for every period. An odd hash is plain English. */
  outline: ArrayLike<number>;
  choices: Choice[];
  /** Log odds that it is a term of the bargain, and that the term is a startling one. */
  term: number;
  startle: number;
  /** A more startling sentence of its contract says much the same. */
  isVariant: boolean;
}

export const VALUES = 2 ** 20;

const STEPS = 1000;

export function packWordings(wordings: readonly Wording[]): Int8Array {
  const numbers = wordings.flatMap(({ outline, choices, term, startle, isVariant }) => [
    Math.round(term * STEPS),
    Math.round(startle * STEPS),
    Number(isVariant),
    outline.length,
    choices.length,
    ...Array.from(outline),
    ...choices.flatMap(({ axis, at, value, surprise, start, end }) => [
      axis,
      at,
      value,
      Math.round(surprise * STEPS),
      start,
      end,
    ]),
  ]);
  return new Int8Array(Int32Array.from(numbers).buffer);
}

export function unpackWordings(data: Int8Array): Wording[] {
  const numbers = new Int32Array(data.slice().buffer);
  const wordings: Wording[] = [];
  let i = 0;
  const next = (): number => numbers[i++]!;
  while (i < numbers.length) {
    const [term, startle, isVariant, words, count] = [next() / STEPS, next() / STEPS, next() === 1, next(), next()];
    const outline = numbers.subarray(i, (i += words));
    const choices: Choice[] = [];
    while (choices.length < count)
      choices.push({ axis: next(), at: next(), value: next(), surprise: next() / STEPS, start: next(), end: next() });
    wordings.push({ outline, choices, term, startle, isVariant });
  }
  return wordings;
}
