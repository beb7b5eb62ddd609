import { openSession, row } from './session';
import { manifestOf, weightsOf } from './shippedModel';
import type { Vectors } from './vectors';

export interface TypeFeatures {
  /** Hashes of the words of what the document calls itself, and of its text. */
  name: number[];
  body: number[];
  /** Of the name; zero if it has none. */
  vector: Vectors;
}

export type TypeModel = (features: TypeFeatures) => Promise<{ label: string; confidence: number } | undefined>;

/** It gives nothing below its manifest's `minConfidence`. Its last score, which has no label, is for other kinds. */
export async function loadTypeModel(): Promise<TypeModel> {
  const { labels, minConfidence } = manifestOf<{ labels: string[]; minConfidence: number }>('contract-type');
  const run = await openSession(weightsOf('contract-type'));
  return async ({ name, body, vector }) => {
    const [scores] = await run({
      name: row(name),
      body: row(body),
      vector: { data: vector, shape: [1, vector.length] },
    });
    const confidence = Math.max(...scores!);
    const label = labels[scores!.indexOf(confidence)];
    return label && confidence >= minConfidence ? { label, confidence } : undefined;
  };
}
