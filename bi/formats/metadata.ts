import { TABLES } from '../allTables';
import { FUNCTIONS } from '../query/functions';
import { isComputed, type ColumnType, type Table } from '../Table';
import { element, XML_DECLARATION } from './xml';

const EDM_TYPES: Record<ColumnType, string> = {
  text: 'Edm.String',
  integer: 'Edm.Int32',
  decimal: 'Edm.Double',
  boolean: 'Edm.Boolean',
  date: 'Edm.Date',
};

// The metadata has no edmx:Reference to these standard vocabularies: Olingo would fetch them, and fail offline.
const [CORE, CAPABILITIES] = ['Org.OData.Core.V1', 'Org.OData.Capabilities.V1'];

/** OData's `$metadata`. Its annotations tell a client what to leave out of a query and do by itself. */
export function metadata(): string {
  const functions = [...FUNCTIONS.keys()].map((name) => element('String', {}, name));
  const container = element(
    'EntityContainer',
    { Name: 'Tables' },
    ...TABLES.map(entitySet),
    element('Annotation', { Term: `${CAPABILITIES}.BatchSupported`, Bool: 'false' }),
    element('Annotation', { Term: `${CAPABILITIES}.FilterFunctions` }, element('Collection', {}, ...functions)),
  );
  const schema = element(
    'Schema',
    { xmlns: 'http://docs.oasis-open.org/odata/ns/edm', Namespace: 'Clausal' },
    ...TABLES.map(entityType),
    container,
  );
  const root = { 'xmlns:edmx': 'http://docs.oasis-open.org/odata/ns/edmx', Version: '4.0' };
  return XML_DECLARATION + element('edmx:Edmx', root, element('edmx:DataServices', {}, schema));
}

function entityType({ row, columns }: Table): string {
  const properties = Object.entries(columns).map(([Name, { type, description }]) =>
    element('Property', { Name, Type: EDM_TYPES[type], Nullable: String(Name !== 'id') }, described(description)),
  );
  return element(
    'EntityType',
    { Name: row },
    element('Key', {}, element('PropertyRef', { Name: 'id' })),
    ...properties,
  );
}

function entitySet({ name, row, description, columns }: Table): string {
  const computed = Object.keys(columns).filter((each) => isComputed(columns[each]!.source));
  const paths = element('Collection', {}, ...computed.map((each) => element('PropertyPath', {}, each)));
  const restriction = (term: string, value: string): string =>
    element('Annotation', { Term: `${CAPABILITIES}.${term}Restrictions` }, element('Record', {}, value));
  const excepted = Object.entries({ Filter: 'NonFilterableProperties', Sort: 'NonSortableProperties' });
  const refused = Object.entries({
    Insert: 'Insertable',
    Update: 'Updatable',
    Delete: 'Deletable',
    Expand: 'Expandable',
    Search: 'Searchable',
  });
  return element(
    'EntitySet',
    { Name: name, EntityType: `Clausal.${row}` },
    described(description),
    ...(computed.length > 0 ? excepted : []).map(([term, Property]) =>
      restriction(term, element('PropertyValue', { Property }, paths)),
    ),
    ...refused.map(([term, Property]) => restriction(term, element('PropertyValue', { Property, Bool: 'false' }))),
  );
}

function described(description: string): string {
  return element('Annotation', { Term: `${CORE}.Description`, String: description });
}
