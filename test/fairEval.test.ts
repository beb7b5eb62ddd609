import { fairCounts } from '../bench/causal/fairEval';

const relation = (cause: number[], effect: number[], ...signals: number[][]): any => ({ cause, effect, signals });
const [first, second] = [relation([0, 4], [9, 15], [5, 8]), relation([20, 24], [25, 30])];

test.each([
  ['relations pair up in the best way', [first, second], [second, first], [5, 0, 0]],
  ['extra predictions are cut', [first], [first, second], [3, 0, 0]],
  ['missing predictions are missed', [first, second], [second], [2, 0, 3]],
  ['an overlap is half spurious and half missed', [first], [relation([0, 3], [9, 15])], [1, 0.5, 1.5]],
  ['so is a swapped role', [second], [relation([25, 30], [20, 24])], [0, 1, 1]],
])('%s', (_name, truth, predicted, counts) => expect(Object.values(fairCounts(truth, predicted))).toEqual(counts));
