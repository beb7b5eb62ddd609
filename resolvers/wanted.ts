import { getNamedType, isObjectType, Kind, type FieldNode, type GraphQLResolveInfo, type SelectionNode } from 'graphql';
import once from 'lodash/once';
import { Extensions, getMetadataStorage } from 'type-graphql';
import { propertiesOf, type Key, type Label } from '../graph/model';

/** Names all that a field's resolver reads of its node beside the id, so that the rest need not be fetched for it. */
export function Reads<L extends Label>(...keys: Key<L>[]): MethodDecorator {
  return Extensions({ reads: keys });
}

const resolved = once(
  () =>
    new Set(
      getMetadataStorage().fieldResolvers.flatMap(({ getObjectType, schemaName }) =>
        getObjectType ? `${(getObjectType() as { name: string }).name}.${schemaName}` : [],
      ),
    ),
);

/** Apollo keeps a parsed query, and graphql-js gives the rows of a list one array of field nodes. */
const known = new WeakMap<readonly FieldNode[], string[] | undefined>();

/**
 * The properties that a field's selection needs of the `label` nodes that it gives, or of those of its page. Nothing,
 * which means all, if it has a field whose resolver does not say what it `Reads`.
 */
export function wanted<L extends Label>(label: L, info: GraphQLResolveInfo): Key<L>[] | undefined {
  if (!known.has(info.fieldNodes)) known.set(info.fieldNodes, keysFor(label, info));
  return known.get(info.fieldNodes) as Key<L>[] | undefined;
}

function keysFor(
  label: Label,
  { schema, returnType, fieldNodes, fragments }: GraphQLResolveInfo,
): string[] | undefined {
  const fieldsOf = (selection: SelectionNode): FieldNode[] =>
    selection.kind === Kind.FIELD
      ? [selection]
      : (selection.kind === Kind.FRAGMENT_SPREAD
          ? fragments[selection.name.value]!
          : selection
        ).selectionSet.selections.flatMap(fieldsOf);
  const within = (fields: readonly FieldNode[]): FieldNode[] =>
    fields.flatMap(({ selectionSet }) => selectionSet?.selections.flatMap(fieldsOf) ?? []);

  const type = schema.getType(label);
  if (!isObjectType(type)) return undefined;
  const isPage = getNamedType(returnType) !== type;
  const fields = within(isPage ? within(fieldNodes).filter(({ name }) => name.value === 'nodes') : fieldNodes);
  const keys = new Set(['id']);
  for (const { value: name } of fields.map((field) => field.name).filter(({ value }) => value !== '__typename')) {
    const hasResolver = [type, ...type.getInterfaces()].some((owner) => resolved().has(`${owner.name}.${name}`));
    const isStored = !hasResolver && propertiesOf(label).has(name);
    const reads = isStored ? [name] : (type.getFields()[name]?.extensions.reads as string[] | undefined);
    if (!reads) return undefined;
    for (const key of reads) keys.add(key);
  }
  return [...keys].sort();
}
