import countBy from 'lodash/countBy';
import type { Embed } from '../../../inference/loadEncoder';
import type { TypeFeatures } from '../../../inference/loadTypeModel';
import { DIMENSIONS } from '../../../inference/vectors';
import type { Structure } from '../readStructure';
import { hashesOf, stemsOf, withPairs } from '../wordFeatures';
import { namesOf } from './namesOf';

const READ_CHARACTERS = 40_000;
const OPENING_WORDS = 400;
/** A word that is used this often is a feature at each count that it reaches. */
const COUNTS = [2, 5, 15];

export async function typeFeatures(structure: Structure, embed: Embed): Promise<TypeFeatures> {
  const names = namesOf(structure);
  const stems = stemsOf(structure.flow.slice(0, READ_CHARACTERS));
  const repeated = Object.entries(countBy(stems)).flatMap(([word, count]) =>
    COUNTS.filter((least) => count >= least).map((least) => `${word} ×${least}`),
  );
  return {
    name: hashesOf(names.flatMap((name) => withPairs(stemsOf(name)))),
    body: hashesOf([...withPairs(stems.slice(0, OPENING_WORDS)), ...repeated]),
    vector: names.length > 0 ? await embed([names.join('; ')]) : new Int8Array(DIMENSIONS),
  };
}
