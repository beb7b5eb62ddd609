import type { ReactNode } from 'react';
import type { Column } from '../parts/Column';
import { Table } from '../parts/Table';
import { View } from '../parts/View';

const COLUMNS: Column<(typeof BI_TABLES)[number]>[] = [
  { header: 'Table', value: ({ name }) => name },
  { header: 'Rows', value: ({ description }) => description },
  {
    header: 'Download',
    value: () => null,
    className: 'nowrap',
    cell: ({ name }) => (
      <>
        <a href={`/export/${name}.csv`} aria-label={`${name} as CSV`}>
          CSV
        </a>
        {' · '}
        <a href={`/export/${name}.parquet`} aria-label={`${name} as Parquet`}>
          Parquet
        </a>
      </>
    ),
  },
];

export function Connect(): ReactNode {
  return (
    <View title="BI tools" note="The whole graph, as flat tables that join by id.">
      <div className="across">
        <section className="panel stack">
          <h2>Power BI, Excel and Tableau</h2>
          <p>Get data from an OData feed, with this address:</p>
          <Copied label="The feed's address" text={`${location.origin}/odata`} />
        </section>
        <section className="panel stack">
          <h2>Metabase and Superset</h2>
          <p>Copy the tables to PostgreSQL, and again to refresh them:</p>
          <Copied label="The command" text="clausal export --to postgres://user@host/database" />
        </section>
        <section className="panel stack">
          <h2>Graph tools</h2>
          <p>
            Download the graph as <a href="/export/graph.graphml">GraphML</a>.
          </p>
        </section>
      </div>
      <Table label="Tables" columns={COLUMNS} rows={BI_TABLES} />
    </View>
  );
}

function Copied({ label, text }: { label: string; text: string }): ReactNode {
  return <input aria-label={label} readOnly value={text} onFocus={({ target }) => target.select()} />;
}
