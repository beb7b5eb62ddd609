import { present } from '../../graph/filter';
import { dated, flag, ID, integer, text } from '../columns';
import type { Table } from '../Table';

export const Events: Table = {
  name: 'Events',
  row: 'Event',
  description: 'One happening, however many reports mention it.',
  from: 'Event',
  where: present('reportCount'),
  columns: {
    id: ID,
    label: text('Its most typical mention.'),
    happened: flag('It is told as fact, not as a goal, a forecast, a condition or something averted.'),
    ...dated('earliest', 'It did not begin before this.'),
    ...dated('latest', 'It had begun by the end of this day, month or year.'),
    trend: text('RISE or FALL.'),
    amount: text('By how much, in words: 12 pct.'),
    mentionCount: integer('Its mentions. Copies of a report count once.'),
    reportCount: integer('The reports that mention it. Copies count once.'),
  },
};
