import { BULKY_NODES } from './nodes/bulk';
import { CONTRACT_NODES } from './nodes/contracts';
import { PORTFOLIO_NODES } from './nodes/portfolio';
import { RECORD_NODES } from './nodes/records';
import { REPORT_NODES } from './nodes/reports';
import { text, type Property } from './properties';

/** Raise it, and add a migration, whenever a stored graph would be read differently. */
export const FORMAT_VERSION = 6;

const NODES = { ...CONTRACT_NODES, ...PORTFOLIO_NODES, ...REPORT_NODES, ...BULKY_NODES, ...RECORD_NODES };

export type Label = keyof typeof NODES;
export type DocumentLabel = 'Contract' | 'Report';

type Values<P> = { [K in keyof P]: P[K] extends Property<infer T> ? T : never };
export type Node<L extends Label> = L extends Label ? { id: string } & Values<(typeof NODES)[L]> : never;
export type Key<L extends Label> = keyof Node<L> & string;

/** Beside these, both stores index every id and every edge. */
const INDEXES: { [L in Label]?: Key<L>[][] } = {
  Contract: [
    ['source'],
    ['fingerprint'],
    ['collection'],
    ['governingLaw'],
    ['governingLaw', 'source'],
    ['effectiveDate'],
    ['terminationDate'],
  ],
  Report: [['source'], ['fingerprint'], ['collection'], ['publishedOn'], ['publishedOn', 'source'], ['analysis']],
  Clause: [['contractType', 'rarity'], ['rarity'], ['supersededBy']],
  Element: [['partyKey'], ['contract', 'party'], ['party', 'value']],
  Category: [
    ['name', 'confidence'],
    ['contract', 'name', 'confidence'],
  ],
  Provision: [
    ['name', 'presence', 'contract', 'family'],
    // Neo4j leaves a node out of an index if it lacks one of the keys.
    ['name'],
    ['contract', 'name', 'presence'],
    ['family', 'name', 'presence'],
  ],
  Obligation: [['contract', 'position', 'clause']],
  Party: [['name'], ['key']],
  Correction: [['contract'], ['kind']],
  Verdict: [['contract']],
  Participant: [['partyKey']],
  Event: [['reportCount']],
  Vectors: [['encoder']],
  Stale: [['topic']],
  Job: [['open'], ['submitted']],
};

/** The labels whose `terms` property can be searched by keyword. */
export const SEARCHABLE = ['Mention'] as const;
export type SearchableLabel = (typeof SEARCHABLE)[number];

export const LABELS = Object.keys(NODES) as Label[];

const PROPERTIES = new Map(
  LABELS.map((label) => [label, new Map<string, Property>(Object.entries({ id: text, ...NODES[label] }))]),
);

export function propertiesOf(label: Label): ReadonlyMap<string, Property> {
  return PROPERTIES.get(label) ?? new Map();
}

/** Also the guard that keeps any name but the model's own out of a query's text. */
export function propertyOf(label: Label, key: string): Property {
  const property = propertiesOf(label).get(key);
  if (!property) throw new Error(`${label} has no property "${key}".`);
  return property;
}

export interface Edge {
  name: string;
  from: Label;
  key: string;
  to: Label;
}

export function edgesFrom(from: Label): Edge[] {
  return [...propertiesOf(from)].flatMap(([key, { edge }]) =>
    edge ? [{ name: edge.name, from, key, to: edge.to as Label }] : [],
  );
}

export function edgeOf(from: Label, key: string): Edge {
  const found = edgesFrom(from).find((edge) => edge.key === key);
  if (!found) throw new Error(`${from}.${key} is not an edge.`);
  return found;
}

export function indexesOf(label: Label): string[][] {
  return [...edgesFrom(label).map(({ key }) => [key]), ...(INDEXES[label] ?? [])];
}
