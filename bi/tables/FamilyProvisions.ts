import { present } from '../../graph/filter';
import { keyOf, text } from '../columns';
import { PROVISION } from '../commonColumns';
import type { Table } from '../Table';

export const FamilyProvisions: Table = {
  name: 'FamilyProvisions',
  row: 'FamilyProvision',
  description: 'What a family has or may have, as amended and with its schedules.',
  from: 'Provision',
  where: present('family'),
  columns: { id: text('The key.'), familyId: keyOf('Families', 'The family.', 'family'), ...PROVISION },
};
