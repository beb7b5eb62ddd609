import { Fragment, type ReactNode } from 'react';
import type { NamedFragment } from '../api/operations';
import { Badge } from '../parts/Badge';
import { traceColumns, type Column } from '../parts/Column';
import { ContractLink, PartyLink } from '../parts/links';
import { counted, nameOf } from '../parts/words';

type Parties = { parties: { id: string; name: string }[] };

export function partiesColumn<Row>(contractOf: (row: Row) => Parties): Column<Row> {
  const names = (row: Row): string =>
    contractOf(row)
      .parties.map(({ name }) => name)
      .join('; ');
  return {
    header: 'Parties',
    value: names,
    className: 'filling',
    cell: (row) => (
      <span className="clipped quiet" title={names(row)}>
        {contractOf(row).parties.map((party, i) => (
          <Fragment key={party.id}>
            {i > 0 && '; '}
            <PartyLink of={party} />
          </Fragment>
        ))}
      </span>
    ),
  };
}

export function contractColumn<Row>(
  contractOf: (row: Row) => NamedFragment,
  marks?: (row: Row) => ReactNode,
): Column<Row> {
  return {
    header: 'Contract',
    className: 'filling',
    value: (row) => nameOf(contractOf(row)),
    cell: (row) => (
      <span className="named">
        <span className="clipped">
          <ContractLink of={contractOf(row)} />
        </span>
        {marks?.(row)}
      </span>
    ),
  };
}

type Stored = NamedFragment & {
  collection: string | null;
  warnings: string[];
  duplicateOf: object | null;
};

export const STORED_COLUMNS: Column<Stored>[] = [
  { header: 'Copy', value: ({ duplicateOf }) => duplicateOf !== null, exportOnly: true },
  { header: 'Warnings', value: ({ warnings }) => warnings.join('\n'), exportOnly: true },
  { header: 'Collection', value: ({ collection }) => collection, exportOnly: true },
  ...traceColumns<Stored>((document) => document),
];

export function StoredMarks({ of: { duplicateOf, warnings } }: { of: Stored }): ReactNode {
  return (
    <>
      {duplicateOf && <Badge>Copy</Badge>}
      {warnings.length > 0 && (
        <Badge tone="warn" title={warnings.join('\n')}>
          {counted(warnings.length, 'warning')}
        </Badge>
      )}
    </>
  );
}
