import { openSession } from './session';
import { weightsOf } from './shippedModel';
import { concatenate, countOf, DIMENSIONS, inverseNorm, vectorAt, type Vectors } from './vectors';

export interface Similarity {
  /** Each query's highest cosine within each group, query by query, and never below zero. */
  bestMatches: (queries: Vectors, groups: Vectors[]) => Promise<Float32Array>;
}

const TILE = 1024;

/**
 * Cosines by matrix product. Dot products of int8 vectors are whole numbers below 2^24, which float32
 * holds exactly, so a cosine does not depend on the processor or on what it was computed with.
 */
export async function loadSimilarity(): Promise<Similarity> {
  const run = await openSession(weightsOf('dot-products'));

  async function eachRow(
    a: Vectors,
    b: Vectors,
    visit: (i: number, firstJ: number, cosines: Float64Array) => void,
  ): Promise<void> {
    const right = [...tiles(b)];
    for (const rows of tiles(a)) {
      for (const columns of right) {
        const [dots] = await run({ a: rows, b: columns });
        const { scales } = columns;
        const cosines = new Float64Array(scales.length);
        for (let i = 0, cell = 0; i < rows.scales.length; i++) {
          const scale = rows.scales[i]!;
          for (let j = 0; j < scales.length; j++) cosines[j] = dots![cell++]! * (scale * scales[j]!);
          visit(rows.first + i, columns.first, cosines);
        }
      }
    }
  }

  return {
    async bestMatches(queries, groups) {
      const groupOf = Int32Array.from(groups.flatMap((group, g) => Array<number>(countOf(group)).fill(g)));
      const best = new Float32Array(countOf(queries) * groups.length);
      await eachRow(queries, concatenate(groups), (i, firstJ, cosines) => {
        for (let j = 0; j < cosines.length; j++) {
          const cell = i * groups.length + groupOf[firstJ + j]!;
          if (cosines[j]! > best[cell]!) best[cell] = cosines[j]!;
        }
      });
      return best;
    },
  };
}

function* tiles(vectors: Vectors): Generator<{ first: number; data: Vectors; shape: number[]; scales: Float64Array }> {
  for (let first = 0; first < countOf(vectors); first += TILE) {
    const data = vectors.slice(first * DIMENSIONS, (first + TILE) * DIMENSIONS);
    const scales = Float64Array.from({ length: countOf(data) }, (_, i) => inverseNorm(vectorAt(data, i)));
    yield { first, data, shape: [scales.length, DIMENSIONS], scales };
  }
}
