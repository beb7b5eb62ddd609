import { isIn } from '../../graph/filter';
import { passes } from '../../graph/values';
import { ownCompanies } from '../../questions/portfolio/ownCompanies';
import { flag, ID, listed, text } from '../columns';
import type { Table } from '../Table';

export const Parties: Table = {
  name: 'Parties',
  row: 'Party',
  description: 'A person or organisation that contracts name, under all its spellings.',
  from: 'Party',
  columns: {
    id: ID,
    name: text('One of its spellings.'),
    aliases: listed('Its other spellings.', 'aliases', '; '),
    isPerson: flag('It is a person, and not an organisation.'),
    isOurs: flag('It is one of your own companies.', async (store) => {
      const ours = (await ownCompanies(store)).flatMap(({ parties }) => parties);
      return passes(isIn('id', ours));
    }),
    incorporatedIn: text('Where it was formed.'),
  },
};
