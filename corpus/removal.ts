import { deleteIds, deleteWhere } from '../graph/changes';
import { isIn } from '../graph/filter';
import { neighbours } from '../graph/lookup';
import type { Change, Store } from '../graph/Store';
import { markStale } from './Stage';
import { isExample } from './types/matchTypes';

/** The batch that deletes documents whole and marks what they had a part in. Hold the writer's lease. */
export async function removalOf(store: Store, ids: string[]): Promise<Change[]> {
  const contracts = await neighbours(store, 'Contract', 'id', ids);
  const reports = await neighbours(store, 'Report', 'id', ids);
  const contractIds = contracts.map(({ id }) => id);
  const reportIds = reports.map(({ id }) => id);
  const elements = await neighbours(store, 'Element', 'contract', contractIds);
  const mentions = await neighbours(store, 'Mention', 'report', reportIds);
  return [
    markStale(
      'fingerprint',
      [...contracts, ...reports].map(({ fingerprint }) => fingerprint),
    ),
    markStale(
      'contractType',
      contracts.map(({ contractType }) => contractType),
    ),
    markStale(
      'party',
      elements.map(({ partyKey }) => partyKey),
    ),
    markStale('examples', contracts.some(isExample) ? ['all'] : []),
    markStale('family', contractIds),
    markStale('report', reportIds),
    markStale(
      'mention',
      mentions.flatMap(({ matches }) => matches),
    ),
    // An event may carry a removed report's words. Relate makes it again from the mentions that are left.
    deleteIds(
      'Event',
      mentions.flatMap(({ event }) => event ?? []),
    ),
    ...(
      [
        'Term',
        'Provision',
        'Obligation',
        'CitedAgreement',
        'Alteration',
        'CrossReference',
        'Definition',
        'Category',
        'Topic',
        'Deviation',
        'Element',
        'Sentence',
        'Clause',
        'Line',
        'Part',
      ] as const
    ).map((label) => deleteWhere(label, isIn('contract', contractIds))),
    ...(['Signal', 'CausalRelation', 'Participant', 'Mention', 'Sentence'] as const).map((label) =>
      deleteWhere(label, isIn('report', reportIds)),
    ),
    ...(['Content', 'Vectors', 'Findings', 'Subject', 'Profile', 'Wordings', 'PanelMatches'] as const).map((label) =>
      deleteIds(label, [...contractIds, ...reportIds]),
    ),
    deleteWhere('Provision', isIn('family', contractIds)),
    deleteIds('Family', contractIds),
    deleteIds('Contract', contractIds),
    deleteIds('Report', reportIds),
  ];
}
