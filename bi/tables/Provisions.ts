import { present } from '../../graph/filter';
import { text } from '../columns';
import { IN_CONTRACT, PROVISION } from '../commonColumns';
import type { Table } from '../Table';

export const Provisions: Table = {
  name: 'Provisions',
  row: 'Provision',
  description: "What one document has or may have, judged as a whole and with users' corrections.",
  from: 'Provision',
  where: present('contract'),
  columns: { id: text('The key.'), ...IN_CONTRACT, ...PROVISION },
};
