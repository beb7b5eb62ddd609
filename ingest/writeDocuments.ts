import { asWriter } from '../corpus/relate';
import { removalOf } from '../corpus/removal';
import { markStale } from '../corpus/Stage';
import { create, upsert } from '../graph/changes';
import { getMany } from '../graph/lookup';
import type { DocumentLabel, Label, Node } from '../graph/model';
import type { Change, Store } from '../graph/Store';
import type { Analysis, DocumentNode } from './Analysis';

/** An edge's target comes before the node that holds the edge. */
const ORDER = [
  'Contract',
  'Report',
  'Content',
  'Vectors',
  'Part',
  'Line',
  'Clause',
  'Sentence',
  'Element',
  'Definition',
  'CrossReference',
  'Mention',
  'CausalRelation',
  'Signal',
] as const;

export interface Move {
  label: DocumentLabel;
  stored: DocumentNode;
}

/** Writes documents whole, in place of any with their ids, and marks what they make stale. */
export async function writeDocuments(store: Store, analyses: Analysis[], moves: Move[]): Promise<void> {
  if (analyses.length + moves.length === 0) return;
  const all = <L extends Label>(label: L): Node<L>[] =>
    analyses.flatMap((analysis): Node<L>[] => analysis[label] ?? []);
  const documents = [...all('Contract'), ...all('Report')];
  const types = new Set(all('Contract').flatMap(({ contractType }) => contractType ?? []));
  await asWriter(store, async (held) =>
    held.write([
      ...(await removalOf(
        held,
        documents.map(({ id }) => id),
      )),
      upsert(
        'ContractType',
        [...types].map((id) => ({ id })),
      ),
      ...ORDER.map((label) => create(label, all(label))),
      await moved(held, 'Contract', moves),
      await moved(held, 'Report', moves),
      markStale(
        'fingerprint',
        documents.map(({ fingerprint }) => fingerprint),
      ),
      markStale('contractType', types),
      markStale(
        'party',
        all('Element').map(({ partyKey }) => partyKey),
      ),
      markStale(
        'report',
        all('Mention').map(({ report }) => report),
      ),
    ]),
  );
}

async function moved(store: Store, label: DocumentLabel, moves: Move[]): Promise<Change> {
  const rows = moves
    .filter((move) => move.label === label)
    .map(({ stored: { id, source, collection, kindGiven } }) => ({ id, source, collection, kindGiven }));
  // Another process may have removed one since it was planned.
  const existing = await getMany(
    store,
    label,
    rows.map(({ id }) => id),
  );
  return upsert(
    label,
    rows.filter(({ id }) => existing.has(id)),
  );
}
