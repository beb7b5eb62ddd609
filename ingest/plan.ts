import isEqual from 'lodash/isEqual';
import { isStale } from '../corpus/staleness';
import { digest } from '../graph/ids';
import { getMany } from '../graph/lookup';
import type { DocumentLabel } from '../graph/model';
import type { Store } from '../graph/Store';
import { DocumentKind } from '../graph/vocabulary';
import type { DocumentNode, Given } from './Analysis';
import { typeName } from './given';
import type { Input } from './Input';

/** Enough of a document to plan by. A file's bytes give it without being read. */
export type Known = Required<Pick<Input, 'id' | 'source' | 'revision'>> & Pick<Input, 'folder'>;

/** The store already has this document's findings. */
export interface Settled {
  input: Pick<Input, 'id' | 'source'>;
  outcome: 'moved' | 'unchanged';
  label: DocumentLabel;
  stored: DocumentNode;
}

/** What must be done for one input, given what the store holds under its id. */
export type Plan<T = Input> = { input: T; outcome: 'added' | 'replaced'; given: Given } | Settled;

export function revisionOf(input: Input | Known): string {
  if (!('text' in input)) return input.revision;
  const { revision, text, title, date, url, publisher, issuer, period, layout } = input;
  return (
    revision ??
    digest(text, title, date, url, publisher, ...(layout ? [layout] : []), ...(issuer ? [issuer, period] : []))
  );
}

/** What the user said of a document before still holds, unless they now say otherwise. */
export async function plan<T extends Input | Known>(
  store: Store,
  inputs: T[],
  { typeFromFolder, ...options }: Given,
): Promise<Plan<T>[]> {
  const ids = inputs.map(({ id }) => id);
  const contracts = await getMany(store, 'Contract', ids);
  const reports = await getMany(store, 'Report', ids);
  return inputs.map((input): Plan<T> => {
    const said = typeFromFolder ? { ...options, contractType: typeName(input.folder ?? '') || undefined } : options;
    const contract = contracts.get(input.id);
    const report = reports.get(input.id);
    const stored = contract ?? report;
    if (!stored) return { input, outcome: 'added', given: said };

    const storedKind = contract ? DocumentKind.CONTRACT : DocumentKind.REPORT;
    const storedType = contract?.givenType ?? undefined;
    const kind = said.kind ?? (stored.kindGiven ? storedKind : undefined);
    const contractType = kind === DocumentKind.REPORT ? undefined : (said.contractType ?? storedType);
    const collection = said.collection ?? stored.collection ?? undefined;
    const filed = { issuer: report?.givenIssuer ?? undefined, period: report?.givenPeriod ?? undefined };
    const filing = { issuer: said.issuer ?? filed.issuer, period: said.period ?? filed.period };
    const readAlike = (kind ?? storedKind) === storedKind && contractType === storedType && isEqual(filing, filed);
    const label = contract ? 'Contract' : 'Report';
    if (stored.revision !== revisionOf(input) || !readAlike || isStale(label, stored)) {
      return { input, outcome: 'replaced', given: { kind, contractType, collection, ...filing } };
    }
    const now = { ...stored, source: input.source, collection: collection ?? null, kindGiven: kind !== undefined };
    const same =
      now.source === stored.source && now.collection === stored.collection && now.kindGiven === stored.kindGiven;
    return { input, outcome: same ? 'unchanged' : 'moved', label, stored: now };
  });
}
