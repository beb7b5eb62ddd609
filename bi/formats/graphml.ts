import type { Store } from '../../graph/Store';
import { BadQuestion } from '../../questions/BadQuestion';
import { tableNamed } from '../allTables';
import type { Field } from '../query/Field';
import { readingOf } from '../query/Reading';
import { rowsOf } from '../query/rowsOf';
import { isKey, type ColumnType, type Row, type Table } from '../Table';
import { CausalLinks } from '../tables/CausalLinks';
import { ContractParties } from '../tables/ContractParties';
import { Contracts } from '../tables/Contracts';
import { EventParties } from '../tables/EventParties';
import { EventReports } from '../tables/EventReports';
import { Events } from '../tables/Events';
import { Parties } from '../tables/Parties';
import { Reports } from '../tables/Reports';
import { element, escaped, XML_DECLARATION } from './xml';

/** Each with the columns that may label it. */
const NODES: [Table, string[]][] = [
  [Contracts, ['title', 'source']],
  [Parties, ['name']],
  [Reports, ['title', 'source']],
  [Events, ['label']],
];

/** Where an edge is a whole row, it has that row's columns. */
const EDGES: { label: string; table: Table; from: string; to: string }[] = [
  { label: 'HAS_PARTY', table: ContractParties, from: 'contractId', to: 'partyId' },
  { label: 'FOLLOWS', table: Contracts, from: 'id', to: 'linkedToId' },
  { label: 'DUPLICATE_OF', table: Contracts, from: 'id', to: 'duplicateOfId' },
  { label: 'DUPLICATE_OF', table: Reports, from: 'id', to: 'duplicateOfId' },
  { label: 'MENTIONS', table: EventReports, from: 'reportId', to: 'eventId' },
  { label: 'TAKES_PART_IN', table: EventParties, from: 'partyId', to: 'eventId' },
  { label: 'BEARS_ON', table: CausalLinks, from: 'causeEventId', to: 'effectEventId' },
];

const TYPES: Record<ColumnType, string> = {
  text: 'string',
  integer: 'int',
  decimal: 'double',
  boolean: 'boolean',
  date: 'string',
};

/** The tables that are named, or all that make nodes. */
export function nodeTables(names?: string[]): Table[] {
  const all = NODES.map(([table]) => table);
  const named = names?.map((name) => tableNamed(name.trim())!) ?? all;
  if (named.every((table) => all.includes(table))) return named;
  throw new BadQuestion(
    `A graph's nodes come from ${all.map(({ name }) => name).join(', ')}. Name only those: the edges follow.`,
  );
}

/** The rows of these tables as nodes, with the edges among them. */
export async function* graphml(store: Store, tables: readonly Table[]): AsyncIterable<string> {
  const nodes = NODES.filter(([table]) => tables.includes(table));
  const isNode = (table: Table, column: string): boolean =>
    tables.some(({ name }) => name === (table.columns[column]!.references ?? table.name));
  const edges = EDGES.filter(({ table, from, to }) => isNode(table, from) && isNode(table, to));
  let text = `${XML_DECLARATION}<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
${keys('node', tables, 'nodeType')}${keys(
    'edge',
    edges.flatMap(({ table, from }) => (from === 'id' ? [] : table)),
  )}<graph id="clausal" edgedefault="directed">\n`;

  // While an ingest runs, a row may name a node that is not there. Graph tools refuse such an edge.
  const written = new Set<unknown>();
  for (const [table, labels] of nodes) {
    const reading = await readingOf(table, store);
    const cell = cellsOf(reading.fields);
    for await (const batch of rowsOf(store, reading)) {
      for (const row of batch) {
        const [id, label] = [String(cell(row, 'id')), labels.map((name) => cell(row, name)).find(Boolean)];
        const own = [datum('node', 'label', label), datum('node', 'nodeType', table.row)];
        text += `${element('node', { id }, ...own, ...data('node', reading.fields, row))}\n`;
        written.add(id);
      }
      yield text;
      text = '';
    }
  }
  for (const { label, table, from, to } of edges) {
    const reading = await readingOf(table, store, from === 'id' ? { select: `id,${to}`, filter: `${to} ne null` } : {});
    const cell = cellsOf(reading.fields);
    for await (const batch of rowsOf(store, reading)) {
      for (const row of batch) {
        const [source, target] = [String(cell(row, from)), String(cell(row, to))];
        const ends = { id: `${label}_${cell(row, 'id')}`, source, target };
        if (written.has(source) && written.has(target))
          text += `${element('edge', ends, datum('edge', 'label', label), ...data('edge', reading.fields, row))}\n`;
      }
      yield text;
      text = '';
    }
  }
  yield `${text}</graph>\n</graphml>\n`;
}

type Part = 'node' | 'edge';

function keys(part: Part, tables: readonly Table[], ...more: string[]): string {
  const types = new Map(['label', ...more].map((name) => [name, TYPES.text]));
  for (const [name, column] of tables.flatMap(({ columns }) => Object.entries(columns)))
    if (!isKey(name, column)) types.set(name, TYPES[column.type]);
  return [...types]
    .map(
      ([name, type]) =>
        `${element('key', { id: keyId(part, name), for: part, 'attr.name': name, 'attr.type': type })}\n`,
    )
    .join('');
}

/** Gephi finds a node's label by the key's id. */
const keyId = (part: Part, name: string): string => (part === 'node' ? name : `edge_${name}`);

function data(part: Part, fields: Field[], row: Row): string[] {
  return fields.map((field, i) =>
    isKey(field.name, field) || field.name === 'label' ? '' : datum(part, field.name, row[i]),
  );
}

function datum(part: Part, name: string, value: Row[number] | undefined): string {
  return value == null ? '' : `<data key="${keyId(part, name)}">${escaped(String(value))}</data>`;
}

function cellsOf(fields: Field[]): (row: Row, name: string) => Row[number] | undefined {
  const names = fields.map(({ name }) => name);
  return (row, name) => row[names.indexOf(name)];
}
