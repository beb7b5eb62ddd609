import type { EventPageFragment } from '../api/operations';
import { Badge } from '../parts/Badge';
import type { Column } from '../parts/Column';
import { PartyLink, To } from '../parts/links';
import { count, said } from '../parts/words';
import { whenOf } from './dates';

/** A list of events, each leading to its chains. */
export const EVENT_COLUMNS: Column<EventPageFragment['nodes'][number]>[] = [
  {
    header: 'Event',
    value: ({ label }) => label,
    cell: ({ id, label, happened }) => (
      <>
        <To path="/chains" params={{ event: id }}>
          {label}
        </To>{' '}
        {!happened && <Badge title="A goal, a forecast, a condition or something averted">Not told as fact</Badge>}
      </>
    ),
  },
  { header: 'Began', value: whenOf, className: 'nowrap' },
  { header: 'Change', value: changeOf },
  {
    header: 'Parties',
    value: ({ parties }) => parties.map(({ name }) => name).join('; '),
    cell: ({ parties }) => (
      <span className="row">
        {parties.map((party) => (
          <PartyLink key={party.id} of={party} />
        ))}
      </span>
    ),
  },
  {
    header: 'Reports',
    value: ({ reportCount }) => reportCount,
    cell: ({ reportCount }) => count(reportCount),
    className: 'numeric',
  },
  { header: 'Earliest', value: ({ earliest }) => earliest, exportOnly: true },
  { header: 'Latest', value: ({ latest }) => latest, exportOnly: true },
  { header: 'Told as fact', value: ({ happened }) => happened, exportOnly: true },
  { header: 'Id', value: ({ id }) => id, exportOnly: true },
];

export function changeOf({ trend, amount }: { trend: string | null; amount: string | null }): string {
  return [trend && said(trend), amount].filter(Boolean).join(', ');
}
