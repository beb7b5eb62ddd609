import { hashedFeatures } from './hashedFeatures';
import { openSession, row } from './session';
import { manifestOf, weightsOf, type ModelName } from './shippedModel';

export type Classify = (text: string) => Promise<{ label: string; confidence: number } | undefined>;

/** A linear classifier of whole documents. It gives nothing below its manifest's `minConfidence`. */
export async function loadClassifier(name: ModelName): Promise<Classify> {
  const { labels, minConfidence } = manifestOf<{ labels: string[]; minConfidence: number }>(name);
  const run = await openSession(weightsOf(name));
  return async (text) => {
    const { buckets, counts } = hashedFeatures(text);
    if (buckets.length === 0) return undefined;
    const [probabilities] = await run({
      buckets: row(buckets),
      counts: { data: Float32Array.from(counts), shape: [1, counts.length] },
    });
    const confidence = Math.max(...probabilities!);
    return confidence < minConfidence ? undefined : { label: labels[probabilities!.indexOf(confidence)]!, confidence };
  };
}
