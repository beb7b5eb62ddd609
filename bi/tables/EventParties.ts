import { and, present, seldomPresent } from '../../graph/filter';
import { through } from '../../graph/values';
import { compoundKey, keyOf, text } from '../columns';
import type { Table } from '../Table';

const event = through(['mention', 'Mention'], ['event', 'Event'])('id');

export const EventParties: Table = {
  name: 'EventParties',
  row: 'EventParty',
  description: 'A contract party that takes part in an event. It joins the news to the contracts.',
  from: [
    {
      from: 'Participant',
      where: and(seldomPresent('party'), present(event)),
      values: { event, party: 'party' },
      totals: {},
    },
  ],
  columns: {
    id: text("The key: the event's id and the party's.", compoundKey('event', 'party')),
    eventId: keyOf('Events', 'The event.', 'event'),
    eventLabel: text("That event's label.", through(['event', 'Event'])('label')),
    partyId: keyOf('Parties', 'The party.', 'party'),
    partyName: text("That party's name.", through(['party', 'Party'])('name')),
  },
};
