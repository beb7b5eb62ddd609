import { digest } from '../graph/ids';
import { getMany } from '../graph/lookup';
import type { DocumentLabel } from '../graph/model';
import type { Store } from '../graph/Store';
import { DocumentKind } from '../graph/vocabulary';
import type { DocumentNode, Given } from './Analysis';
import type { Input } from './Input';

/** What must be done for one input, given what the store holds under its id. */
export type Plan = { input: Input } & (
  | { outcome: 'added' | 'replaced'; given: Given }
  | { outcome: 'moved' | 'unchanged'; label: DocumentLabel; stored: DocumentNode }
);

export function revisionOf({ text, title, date, url, publisher }: Input): string {
  return digest(text, title, date, url, publisher);
}

/** What the user said of a document before still holds, unless they now say otherwise. */
export async function plan(store: Store, inputs: Input[], said: Given): Promise<Plan[]> {
  const ids = inputs.map(({ id }) => id);
  const contracts = await getMany(store, 'Contract', ids);
  const reports = await getMany(store, 'Report', ids);
  return inputs.map((input): Plan => {
    const contract = contracts.get(input.id);
    const stored = contract ?? reports.get(input.id);
    if (!stored) return { input, outcome: 'added', given: said };

    const storedKind = contract ? DocumentKind.CONTRACT : DocumentKind.REPORT;
    const storedType = contract?.givenType ?? undefined;
    const kind = said.kind ?? (stored.kindGiven ? storedKind : undefined);
    const contractType = kind === DocumentKind.REPORT ? undefined : (said.contractType ?? storedType);
    const collection = said.collection ?? stored.collection ?? undefined;
    if (stored.revision !== revisionOf(input) || (kind ?? storedKind) !== storedKind || contractType !== storedType) {
      return { input, outcome: 'replaced', given: { kind, contractType, collection } };
    }
    const now = { ...stored, source: input.source, collection: collection ?? null, kindGiven: kind !== undefined };
    const same =
      now.source === stored.source && now.collection === stored.collection && now.kindGiven === stored.kindGiven;
    return { input, outcome: same ? 'unchanged' : 'moved', label: contract ? 'Contract' : 'Report', stored: now };
  });
}
