import once from 'lodash/once';
import sortBy from 'lodash/sortBy';
import type { Wording } from '../../../corpus/wording/Wording';
import { manifestOf } from '../../../inference/shippedModel';
import { cosine } from '../../../inference/vectors';
import type { Models } from '../../Analysis';
import type { ContractReading } from '../readContract';
import type { Operative } from './operativeOf';
import { outlinesOf } from './outlinesOf';

const VARIANT_COSINE = 0.8;
/** Only the most startling few can crowd a list, so only they are compared with each other. */
const COMPARED = 60;

const threshold = once(() => manifestOf<{ threshold: number }>('startle').threshold);

/** A quick model reads every sentence, and a fine-tuned encoder those that it finds might startle. */
export async function wordingsOf(
  reading: Pick<ContractReading, 'flow' | 'sentences' | 'elements'>,
  operative: readonly Operative[],
  { startle: { gate, reader }, isEnglish }: Pick<Models, 'startle' | 'isEnglish'>,
): Promise<Wording[]> {
  const wordings: Wording[] = [];
  for (const [row, outlined] of outlinesOf(reading, isEnglish).entries()) {
    const { masked, words, vector } = operative[row]!;
    const quick = await gate(words, vector);
    const [term = 0, startle = 0] = quick[1]! < threshold() ? quick : await reader(masked);
    wordings.push({ ...outlined, term, startle, isVariant: false });
  }

  const first = sortBy([...wordings.keys()], (row) => -wordings[row]!.startle).slice(0, COMPARED);
  first.forEach((row, rank) => {
    const isLike = (other: number): boolean =>
      cosine(operative[row]!.vector, operative[other]!.vector) >= VARIANT_COSINE;
    wordings[row]!.isVariant = first.slice(0, rank).some(isLike);
  });
  return wordings;
}
