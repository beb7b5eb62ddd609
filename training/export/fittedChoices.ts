import sortBy from 'lodash/sortBy';
import { mixed } from '../../corpus/wording/keys';
import { ChoiceModel, STEPS_A_UNIT, WEIGHTS, type Guess } from '../../inference/ChoiceModel';

const [EPOCHS, RATE, FEWEST] = [4, 0.1, 2];
const COUNTERS = 2 ** 28;

/** The weights of the choice model, by Adagrad. A context counts once, however many contracts repeat it. */
export function fittedChoices(all: Iterable<Guess>): Int8Array {
  const distinct = new Map<number, Guess>();
  for (const guess of all) distinct.set(guess.features.reduce(mixed, guess.answer), guess);
  const guesses = sortBy([...distinct], 0).map(([, guess]) => guess);

  const seen = new Uint8ClampedArray(COUNTERS);
  for (const { features } of guesses) for (const feature of features) seen[feature >>> 4]!++;
  for (const guess of guesses) guess.features = guess.features.filter((feature) => seen[feature >>> 4]! >= FEWEST);

  const [table, squares] = [new Float32Array(WEIGHTS), new Float32Array(WEIGHTS).fill(0.1)];
  const model = new ChoiceModel(table, 1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const guess of guesses) {
      model.chances(guess).forEach((chance, answer) => {
        const error = Number(answer === guess.answer) - chance;
        for (const feature of guess.features) {
          const cell = (feature + answer) & (WEIGHTS - 1);
          table[cell]! += (RATE * error) / Math.sqrt((squares[cell]! += error * error));
        }
      });
    }
  }
  return Int8Array.from(table, (weight) => Math.max(-127, Math.min(127, Math.round(weight * STEPS_A_UNIT))));
}
