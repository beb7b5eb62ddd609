import { present } from '../../graph/filter';
import { through } from '../../graph/values';
import { compoundKey, keyOf, own, text } from '../columns';
import { IN_REPORT } from '../commonColumns';
import type { Table } from '../Table';

export const EventReports: Table = {
  name: 'EventReports',
  row: 'EventReport',
  description: 'A report that mentions an event, once however often it does.',
  from: [
    { from: 'Mention', where: present(through(['event', 'Event'])('id')), values: own('event', 'report'), totals: {} },
  ],
  columns: {
    id: text("The key: the event's id and the report's.", compoundKey('event', 'report')),
    eventId: keyOf('Events', 'The event.', 'event'),
    ...IN_REPORT,
  },
};
