import { compare, not, type Filter } from './filter';
import type { DocumentLabel } from './model';
import type { Store } from './Store';

/** The format version in which the analysis of each kind of document last changed. */
export const ANALYSIS = { Contract: 5, Report: 4 } as const;

/** The documents that lack what later models find. They are analysed again from stored text. */
export function outdated(label: DocumentLabel): Filter {
  return not(compare('analysis', '>=', ANALYSIS[label]));
}

export async function countDocuments(
  store: Store,
  which: (label: DocumentLabel) => Filter,
): Promise<Record<DocumentLabel, number>> {
  const count = (label: DocumentLabel): Promise<number> => store.count(label, which(label));
  return { Contract: await count('Contract'), Report: await count('Report') };
}
