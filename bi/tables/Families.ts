import { through } from '../../graph/values';
import { flag, ID, integer, keyOf, text } from '../columns';
import { VALUES } from '../commonColumns';
import type { Table } from '../Table';
import { TERM } from '../termColumns';

const master = through(['master', 'Contract']);

export const Families: Table = {
  name: 'Families',
  row: 'Family',
  description: 'A contract with its amendments, schedules and copies, as it now stands. Add up amounts here.',
  from: 'Family',
  columns: {
    id: ID,
    masterId: keyOf('Contracts', 'Its latest whole contract, else its first document.', 'master'),
    title: text("Its master's title.", master('title')),
    contractType: text("Its master's type.", master('contractType')),
    isTemplate: flag('Its master is an unfilled form. Leave it out of totals.', master('isTemplate')),
    masterAbsent: flag('It has no whole contract, only documents that follow one.'),
    documentCount: integer('Its documents. Copies count once.'),
    ...VALUES,
    ...TERM,
  },
};
