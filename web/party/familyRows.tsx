import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import type { NamedFragment, PartyContractFragment } from '../api/operations';
import { Badge, StatusBadge } from '../parts/Badge';
import { traceColumns, type Column } from '../parts/Column';
import { ContractLink, PartyLink } from '../parts/links';
import { nameOf, said } from '../parts/words';

export interface FamilyRow extends PartyContractFragment {
  master: NamedFragment;
  /** It stands first in its family, with the others beneath it. */
  leads: boolean;
  /** The other parties. */
  others: PartyContractFragment['parties'];
}

const dateOf = ({ agreementDate, effectiveDate }: PartyContractFragment): string | null =>
  agreementDate ?? effectiveDate;

/** The latest family first. In each, the master and then the rest as they take effect. */
export function familyRows(contracts: readonly PartyContractFragment[], party: string): FamilyRow[] {
  const families = Object.values(groupBy(contracts, ({ id, family }) => family?.master.id ?? id)).map((members) =>
    sortBy(members, ({ id, family }) =>
      id === family?.master.id ? -1 : family?.contracts.findIndex((each) => each.id === id),
    ),
  );
  return sortBy(families, ([first]) => dateOf(first!) ?? '')
    .reverse()
    .flatMap((members) =>
      members.map((contract, i) => ({
        ...contract,
        master: contract.family?.master ?? contract,
        leads: i === 0,
        others: contract.parties.filter(({ id }) => id !== party),
      })),
    );
}

function endOf({ term }: FamilyRow): string | null {
  return term.terminatedOn ?? term.nextExpiry ?? term.endsOn ?? (term.perpetual ? 'No end' : null);
}

export const FAMILY_COLUMNS: Column<FamilyRow>[] = [
  { header: 'Family', value: ({ master }) => nameOf(master), exportOnly: true },
  {
    header: 'Contract',
    value: nameOf,
    cell: (row) => (
      <span className={row.leads ? 'family-lead' : 'family-member'}>
        <ContractLink of={row} /> {row.familyRole !== 'AGREEMENT' && <Badge>{said(row.familyRole)}</Badge>}{' '}
        {row.duplicateOf && <Badge>Copy</Badge>} {row.isTemplate && <Badge>Template</Badge>}{' '}
        {row.supersededBy && <Badge>Superseded</Badge>}{' '}
        {row.leads && row.family?.masterAbsent && <Badge tone="warn">Master absent</Badge>}
        {row.leads && row.master.id !== row.id && (
          <span className="muted">
            {' '}
            under <ContractLink of={row.master} />
          </span>
        )}
      </span>
    ),
  },
  { header: 'Role', value: ({ familyRole }) => said(familyRole), exportOnly: true },
  { header: 'Type', value: ({ contractType }) => contractType?.name, className: 'nowrap' },
  {
    header: 'With',
    value: ({ others }) => others.map(({ name }) => name).join('; '),
    cell: ({ others }) => (
      <span className="row others">
        {others.map((party) => (
          <PartyLink key={party.id} of={party} />
        ))}
      </span>
    ),
  },
  { header: 'Dated', value: dateOf, className: 'nowrap' },
  { header: 'Ends', value: endOf, cell: (row) => hasOwnTerm(row) && endOf(row), className: 'nowrap' },
  {
    header: 'Status',
    value: ({ term }) => said(term.status),
    cell: (row) => hasOwnTerm(row) && <StatusBadge status={row.term.status} />,
  },
  ...traceColumns<FamilyRow>((row) => row),
];

/** A schedule may have its own. The rest of a family has its master's, and a template is never in force. */
function hasOwnTerm({ leads, familyRole, isTemplate }: FamilyRow): boolean {
  return !isTemplate && (leads || familyRole === 'SCHEDULE');
}
