import { seldomPresent } from '../../graph/filter';
import { through } from '../../graph/values';
import { compoundKey, keyOf, own, text } from '../columns';
import { IN_CONTRACT } from '../commonColumns';
import type { Table } from '../Table';

export const ContractParties: Table = {
  name: 'ContractParties',
  row: 'ContractParty',
  description: 'A party of a contract, once however often it is named.',
  from: [
    {
      from: 'Element',
      where: seldomPresent('party'),
      values: own('contract', 'party'),
      totals: { role: { op: 'min', of: 'role' }, definedName: { op: 'min', of: 'definedName' } },
    },
  ],
  columns: {
    id: text("The key: the contract's id and the party's.", compoundKey('contract', 'party')),
    ...IN_CONTRACT,
    partyId: keyOf('Parties', 'The party.', 'party'),
    partyName: text("That party's name.", through(['party', 'Party'])('name')),
    role: text('Its role in this contract: licensor, employee.'),
    definedName: text('What this contract calls it: Company.'),
  },
};
