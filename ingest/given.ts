import { DocumentKind } from '../graph/vocabulary';
import type { Given } from './Analysis';

export const LONGEST_NAME = 200;

/** "Software License" is software-license. */
export function typeName(name: string): string {
  return (
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');
}

/** Checks and normalises what the user said. Only a contract has a type. */
export function givenFrom(said: { [K in keyof Given]?: Given[K] | null }): Given {
  const contractType = said.contractType == null ? undefined : typeName(said.contractType);
  const collection = said.collection?.trim().toWellFormed();
  for (const [what, name] of Object.entries({ 'contract type': contractType, collection })) {
    if (name === '' || (name?.length ?? 0) > LONGEST_NAME)
      throw new RangeError(`A ${what} needs a name of 1 to ${LONGEST_NAME} characters.`);
  }
  const typeFromFolder = said.typeFromFolder || undefined;
  if (contractType && typeFromFolder) throw new RangeError('Give a type, or take it from the folder, not both.');
  const typed = contractType ?? typeFromFolder;
  if (typed && said.kind === DocumentKind.REPORT)
    throw new RangeError('A report has no contract type. Give the kind or the type, not both.');
  return { kind: typed ? DocumentKind.CONTRACT : (said.kind ?? undefined), contractType, typeFromFolder, collection };
}
