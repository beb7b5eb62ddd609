import sortedIndex from 'lodash/sortedIndex';
import { HOURS_IN, MUTUAL } from '../../../corpus/deviations/values';
import { mixed, runKey } from '../../../corpus/wording/keys';
import { Axis } from '../../../corpus/wording/Wording';
import type { Guess } from '../../../inference/ChoiceModel';
import { AUXILIARY, POSSESSIVE, type Sketch } from './outlinerFor';

const { day, month, year } = HOURS_IN;
/** The largest value of each class but the last. */
const BOUNDS: Partial<Record<Axis, number[]>> = {
  [Axis.HOURS]: [
    day,
    3 * day,
    8 * day,
    22 * day,
    45 * day,
    4 * month,
    9 * month,
    20 * month,
    3 * year,
    6 * year,
    12 * year,
  ],
  [Axis.PERCENT]: [100, 250, 600, 1600, 3500, 6000, 9900, 10_000],
  [Axis.COUNT]: [1, 2, 3, 6, 20],
};
const RUN = 3;
const REACH = 10;

/** A choice as questions for the model. Of a party it asks whether the term is mutual, and if not, whose it is. */
export function guessesOf(sketch: Sketch, index: number): Guess[] {
  const choice = sketch.choices[index]!;
  const { axis, value } = choice;
  const bounds = BOUNDS[axis];
  const guess = (question: number, answer: number, classes = 2): Guess => ({
    features: featuresOf(sketch, choice, mixed(axis + 1, question)),
    classes,
    answer,
  });
  if (bounds) return [guess(0, sortedIndex(bounds, value), bounds.length + 1)];
  const whose = axis === Axis.PARTY && value >= MUTUAL ? [] : [guess(value >> 1, value & 1)];
  return axis === Axis.PARTY ? [guess(-1, Number(value === MUTUAL)), ...whose] : whose;
}

/** The words around a choice, which never give its answer away. */
function featuresOf({ outline, words }: Sketch, { axis, at, word }: Sketch['choices'][number], salt: number): number[] {
  const own = mixed(salt, outline[at]! >> 1);
  // Whether a party acts, owns or is acted on decides what the words further off mean.
  const next = words[word + 1];
  const role =
    axis === Axis.PARTY ? mixed(own, next === AUXILIARY || next === POSSESSIVE ? next : (words[word - 1] ?? 0)) : salt;

  const features: number[] = [];
  for (let before = 0; before <= RUN; before++) {
    for (let after = 0; after <= RUN; after++) {
      if (before + after > RUN + 1) continue;
      features.push(
        runKey(words, word - before, word + after + 1, salt + before),
        runKey(outline, at - before, at + after + 1, salt + 8 + before),
      );
    }
  }
  for (let i = Math.max(0, at - REACH); i < Math.min(outline.length, at + REACH + 1); i++) {
    if (i === at) continue;
    const side = Math.sign(i - at);
    features.push(runKey(outline, i, i + 1, own + side), runKey(outline, i, i + 1, role + 16 + side));
    if (i + 1 !== at) features.push(runKey(outline, i, i + 2, own + 24 + side));
  }
  return features;
}
