import type { TypeModel } from '../../../inference/loadTypeModel';
import type { Models } from '../../Analysis';
import type { Structure } from '../readStructure';
import { typeFeatures } from './typeFeatures';

/** A contract's type among the shipped ones, or nothing if it is of another kind or in doubt. */
export async function findType(
  structure: Structure,
  { embed, classifyType }: Pick<Models, 'embed' | 'classifyType'>,
): ReturnType<TypeModel> {
  return classifyType(await typeFeatures(structure, embed));
}
