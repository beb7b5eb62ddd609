import once from 'lodash/once';
import { openSession } from './session';
import { manifestOf, weightsOf } from './shippedModel';
import { countOf, DIMENSIONS, type Vectors } from './vectors';

export const ALL_TYPES = '*';

/** For each vector in turn, its likelihood and its nearness among the public contracts of a known type. */
export type Expected = (vectors: Vectors, type: string) => Promise<Float32Array>;

const ROWS_A_RUN = 1024;

export const knownTypes = once(() => manifestOf<{ labels: string[] }>('likelihood').labels);

export async function loadExpected(): Promise<Expected> {
  const run = await openSession(weightsOf('likelihood'));
  return async (vectors, type) => {
    const [width, column] = [2 * knownTypes().length, 2 * knownTypes().indexOf(type)];
    const expected = new Float32Array(2 * countOf(vectors));
    for (let first = 0; first < countOf(vectors); first += ROWS_A_RUN) {
      const data = vectors.slice(first * DIMENSIONS, (first + ROWS_A_RUN) * DIMENSIONS);
      const [scores] = await run({ vectors: { data, shape: [countOf(data), DIMENSIONS] } });
      for (let i = 0; i < countOf(data); i++)
        expected.set(scores!.subarray(i * width + column, i * width + column + 2), 2 * (first + i));
    }
    return expected;
  };
}
