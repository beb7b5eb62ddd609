import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import type { TypeModel } from '../../../inference/loadTypeModel';
import type { Models } from '../../Analysis';
import type { Structure } from '../readStructure';
import { typeFeatures } from './typeFeatures';

/** A contract's type among the shipped ones, or nothing if it is of another kind or in doubt. */
export async function findType(
  contract: Structure & { elements: readonly Found[] },
  { embed, classifyType }: Pick<Models, 'embed' | 'classifyType'>,
): ReturnType<TypeModel> {
  const found = await classifyType(await typeFeatures(contract, embed));
  // In Britain, a director's contract of employment is called a service agreement.
  const confidence = !found || found.label === 'service' ? chanceOfJob(contract.elements) : 0;
  return confidence >= 0.5 ? { label: 'employment', confidence } : found;
}

/** That it gives an employee a job and a salary. */
function chanceOfJob(elements: readonly Found[]): number {
  const chanceOf = (test: (element: Found) => boolean): number => elements.find(test)?.confidence ?? 0;
  return (
    chanceOf(({ party }) => party?.role === 'employee') *
    chanceOf(({ kind }) => kind === ElementKind.EMPLOYMENT_ROLE) *
    chanceOf(({ kind }) => kind === ElementKind.SALARY)
  );
}
