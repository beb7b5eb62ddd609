import type { PartyFactsFragment } from '../api/operations';
import { Badge } from '../parts/Badge';
import type { Column } from '../parts/Column';
import { PartyLink, To } from '../parts/links';

export function otherNamesOf({ name, aliases }: PartyFactsFragment): string {
  return aliases.filter((alias) => alias !== name).join('; ');
}

export function sortOf({ isPerson }: PartyFactsFragment): string {
  return isPerson ? 'Person' : 'Organisation';
}

export const PARTY_COLUMNS: Column<PartyFactsFragment>[] = [
  {
    header: 'Name',
    value: ({ name }) => name,
    cell: (party) => (
      <>
        <PartyLink of={party} /> {party.isOurs && <Badge tone="good">Ours</Badge>}
      </>
    ),
  },
  {
    header: 'Also written',
    value: otherNamesOf,
    cell: (party) => (
      <span className="clipped muted" title={otherNamesOf(party)}>
        {otherNamesOf(party)}
      </span>
    ),
  },
  { header: 'Kind', value: sortOf },
  { header: 'Incorporated in', value: ({ incorporatedIn }) => incorporatedIn },
  { header: 'Contracts', value: ({ contracts }) => contracts.totalCount, className: 'numeric' },
  {
    header: 'Events',
    value: ({ events }) => events.totalCount,
    cell: ({ id, name, events: { totalCount } }) =>
      totalCount > 0 && (
        <To path={`/parties/${id}`} params={{ tab: 'events' }} title={`Events that name ${name}`}>
          {totalCount}
        </To>
      ),
    className: 'numeric',
  },
  { header: 'Ours', value: ({ isOurs }) => isOurs, exportOnly: true },
  { header: 'Id', value: ({ id }) => id, exportOnly: true },
];
