import { dated, flag, keyOf, listed, text } from '../columns';
import { DOCUMENT } from '../commonColumns';
import type { Table } from '../Table';

export const Reports: Table = {
  name: 'Reports',
  row: 'Report',
  description: 'A news story or a filing.',
  from: 'Report',
  columns: {
    ...DOCUMENT,
    duplicateOfId: keyOf('Reports', 'The report that counts in its place.', 'duplicateOf'),
    ...dated('publishedOn', 'As given, else from a date line at its top.'),
    publisher: text('Who published it, if that was given.'),
    isFiling: flag("It is an organisation's account of its own results."),
    issuer: text("A filing's issuer."),
    ...dated('period', "A filing's fiscal year, or the month that ends its quarter."),
    warnings: listed('What was doubtful in reading it.', 'warnings', '\n'),
  },
};
