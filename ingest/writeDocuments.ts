import groupBy from 'lodash/groupBy';
import { restatement, type Correctable } from '../corpus/corrections/restatement';
import { correctionsWhere } from '../corpus/corrections/Said';
import { asWriter } from '../corpus/relate';
import { removalOf } from '../corpus/removal';
import { markStale } from '../corpus/Stage';
import { isExample } from '../corpus/types/matchTypes';
import { create, upsert } from '../graph/changes';
import { and, isIn, type Filter } from '../graph/filter';
import { getMany, neighbours } from '../graph/lookup';
import type { DocumentLabel, Label, Node } from '../graph/model';
import type { Change, Store } from '../graph/Store';
import type { Analysis, DocumentNode } from './Analysis';
import { placeVerdicts } from './placeVerdicts';

/** An edge's target comes before the node that holds the edge. */
const ORDER = [
  'Contract',
  'Report',
  'Content',
  'Vectors',
  'Findings',
  'Subject',
  'Profile',
  'Wordings',
  'Part',
  'Line',
  'Clause',
  'Sentence',
  'Element',
  'Category',
  'Provision',
  'Obligation',
  'CitedAgreement',
  'Alteration',
  'Topic',
  'Definition',
  'CrossReference',
  'Mention',
  'Participant',
  'CausalRelation',
  'Signal',
] as const;

const idOf = (analysis: Analysis): string => analysis.Content![0]!.id;

export interface Move {
  label: DocumentLabel;
  stored: DocumentNode;
}

/**
 * Writes documents whole, in place of any with their ids, and marks what they make stale.
 * With `onlyOver`, a document is written only in place of one that passes it.
 */
export async function writeDocuments(
  store: Store,
  analyses: Analysis[],
  moves: Move[],
  onlyOver?: { label: DocumentLabel; where: Filter },
): Promise<void> {
  if (analyses.length + moves.length === 0) return;
  await asWriter(store, async (held) => {
    const passing =
      onlyOver &&
      (await held.find(onlyOver.label, { where: and(isIn('id', analyses.map(idOf)), onlyOver.where), select: ['id'] }));
    const wanted = analyses.filter((each) => passing?.some(({ id }) => id === idOf(each)) ?? true);
    await held.write([
      ...(await removalOf(held, wanted.map(idOf))),
      ...additionOf(wanted),
      ...(await restatements(held, wanted)),
      await verdictsPlaced(held, wanted),
      await moved(held, 'Contract', moves),
      await moved(held, 'Report', moves),
    ]);
  });
}

function additionOf(analyses: Analysis[]): Change[] {
  const all = <L extends Label>(label: L): Node<L>[] =>
    analyses.flatMap((analysis): Node<L>[] => analysis[label] ?? []);
  const types = new Set(all('Contract').flatMap(({ contractType }) => contractType ?? []));
  return [
    upsert(
      'ContractType',
      [...types].map((id) => ({ id })),
    ),
    ...ORDER.map((label) => create(label, all(label))),
    markStale(
      'fingerprint',
      [...all('Contract'), ...all('Report')].map(({ fingerprint }) => fingerprint),
    ),
    markStale(
      'contract',
      all('Contract').map(({ id }) => id),
    ),
    markStale('examples', all('Contract').some(isExample) ? ['all'] : []),
    markStale('contractType', types),
    markStale(
      'party',
      all('Element').map(({ partyKey }) => partyKey),
    ),
    markStale(
      'report',
      all('Mention').map(({ report }) => report),
    ),
  ];
}

/** Corrections are applied in the batch that writes their contract, so no query sees it without them. */
async function restatements(store: Store, analyses: Analysis[]): Promise<Change[]> {
  const contracts = new Map(analyses.flatMap((each) => each.Contract?.map(({ id }) => [id, each] as const) ?? []));
  const corrections = groupBy(await correctionsWhere(store, isIn('contract', contracts.keys())), 'contract');
  return Object.entries(corrections).flatMap(([id, own]) => restatement(contracts.get(id) as Correctable, own));
}

async function verdictsPlaced(store: Store, analyses: Analysis[]): Promise<Change> {
  const verdicts = groupBy(await neighbours(store, 'Verdict', 'contract', analyses.map(idOf)), 'contract');
  return upsert(
    'Verdict',
    analyses.flatMap((each) => {
      const own = verdicts[idOf(each)];
      return own ? placeVerdicts(own, each.Clause ?? [], each.Sentence ?? []) : [];
    }),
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
