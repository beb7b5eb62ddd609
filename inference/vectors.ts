export const DIMENSIONS = 384;

/** Int8 vectors laid end to end. Only their directions mean anything. */
export type Vectors = Int8Array;

export function countOf(vectors: Vectors): number {
  return vectors.length / DIMENSIONS;
}

export function vectorAt(vectors: Vectors, index: number): Vectors {
  return vectors.subarray(index * DIMENSIONS, (index + 1) * DIMENSIONS);
}

export function concatenate(parts: readonly Vectors[]): Vectors {
  const all = new Int8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    all.set(part, offset);
    offset += part.length;
  }
  return all;
}

export function quantise(vector: Float32Array): Vectors {
  let largest = 0;
  for (const value of vector) largest = Math.max(largest, Math.abs(value));
  const steps = new Int8Array(vector.length);
  for (let i = 0; i < vector.length; i++) steps[i] = Math.round((127 * vector[i]!) / largest);
  return steps;
}

function dot(a: Vectors, b: Vectors): number {
  let sum = 0;
  for (let i = 0; i < DIMENSIONS; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** Zero for the zero vector, which is then like nothing. */
export function inverseNorm(vector: Vectors): number {
  const squared = dot(vector, vector);
  return squared === 0 ? 0 : 1 / Math.sqrt(squared);
}

/** A vector with the inverse of its length, for one that is compared many times. */
export interface Scaled {
  vector: Vectors;
  scale: number;
}

export function scaled(vector: Vectors): Scaled {
  return { vector, scale: inverseNorm(vector) };
}

export function cosineOf(a: Scaled, b: Scaled): number {
  return dot(a.vector, b.vector) * (a.scale * b.scale);
}

export function cosine(a: Vectors, b: Vectors): number {
  return cosineOf(scaled(a), scaled(b));
}

/** The weighted mean of directions. */
export function blend(parts: readonly (readonly [Vectors, number])[]): Vectors {
  const sum = new Float32Array(DIMENSIONS);
  for (const [vector, weight] of parts) {
    const scale = weight * inverseNorm(vector);
    for (let i = 0; i < DIMENSIONS; i++) sum[i]! += scale * vector[i]!;
  }
  return quantise(sum);
}
