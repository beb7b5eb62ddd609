import { DocumentKind } from '../graph/vocabulary';
import type { Given } from './Analysis';
import { periodNamed } from './reports/filing';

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

/** Checks and normalises what the user said. Only a contract has a type, and only a report an issuer or a period. */
export function givenFrom(said: { [K in keyof Given]?: Given[K] | null }): Given {
  const contractType = said.contractType == null ? undefined : typeName(said.contractType);
  const collection = said.collection?.trim().toWellFormed();
  const issuer = said.issuer?.trim().toWellFormed();
  for (const [what, name] of Object.entries({
    'A contract type': contractType,
    'A collection': collection,
    'An issuer': issuer,
  })) {
    if (name === '' || (name?.length ?? 0) > LONGEST_NAME)
      throw new RangeError(`${what} needs a name of 1 to ${LONGEST_NAME} characters.`);
  }
  const typeFromFolder = said.typeFromFolder || undefined;
  if (contractType && typeFromFolder) throw new RangeError('Give a type, or take it from the folder, not both.');
  const typed = contractType ?? typeFromFolder;
  if (typed && said.kind === DocumentKind.REPORT)
    throw new RangeError('A report has no contract type. Give the kind or the type, not both.');
  const period = said.period == null ? undefined : periodNamed(said.period);
  if (said.period != null && !period)
    throw new RangeError('A period is a year, such as 2024, or a quarter, such as 2024-Q2 or 2024-06.');
  const kind = typed ? DocumentKind.CONTRACT : (said.kind ?? undefined);
  const filed = issuer ?? period;
  if (filed && kind === DocumentKind.CONTRACT) throw new RangeError('A contract has no issuer or period.');
  return { kind: filed ? DocumentKind.REPORT : kind, contractType, typeFromFolder, collection, issuer, period };
}
