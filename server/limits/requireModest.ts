import { Kind, parse, type DocumentNode, type FragmentDefinitionNode, type SelectionSetNode } from 'graphql';
import { MOST_REPEATS, MOST_SCHEMA_SELECTIONS, MOST_SELECTIONS, MOST_TOKENS } from './limits';
import { refusal } from './queryLimits';

/** A selection with those of its fragments and namesakes merged in, as the executor will see it. */
interface Merged {
  times: number;
  fields: Map<string, Merged>;
}

/**
 * Refuses a query that would hold the server before its cost is known. Validation compares each pair of
 * namesakes, the estimate follows each spread, and introspection has no cost; none of them can be interrupted.
 */
export function requireModest(query: unknown): void {
  const definitions = documentOf(query)?.definitions ?? [];
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const each of definitions) if (each.kind === Kind.FRAGMENT_DEFINITION) fragments.set(each.name.value, each);
  const spreading = new Set<string>();
  let [all, ofSchema] = [0, 0];

  function merge(set: SelectionSetNode | undefined, into: Merged, inSchema: boolean): void {
    for (const selection of set?.selections ?? []) {
      if (++all > MOST_SELECTIONS) throw tooMany(MOST_SELECTIONS, 'fields, with its fragments written out');
      if (inSchema && ++ofSchema > MOST_SCHEMA_SELECTIONS)
        throw tooMany(MOST_SCHEMA_SELECTIONS, 'fields of introspection');
      const key = selection.kind === Kind.FIELD ? (selection.alias ?? selection.name).value : '...';
      const field = into.fields.get(key) ?? { times: 0, fields: new Map<string, Merged>() };
      into.fields.set(key, field);
      if (++field.times > MOST_REPEATS) throw tooMany(MOST_REPEATS, 'fragments, or fields of one name, in one place');
      if (selection.kind === Kind.FIELD)
        merge(selection.selectionSet, field, inSchema || /^__/.test(selection.name.value));
      else if (selection.kind === Kind.INLINE_FRAGMENT) merge(selection.selectionSet, into, inSchema);
      else if (!spreading.has(selection.name.value)) {
        spreading.add(selection.name.value);
        merge(fragments.get(selection.name.value)?.selectionSet, into, inSchema);
        spreading.delete(selection.name.value);
      }
    }
  }
  for (const each of definitions)
    if ('selectionSet' in each) merge(each.selectionSet, { times: 0, fields: new Map() }, false);
}

/** Apollo says what is wrong with one that cannot be parsed. */
function documentOf(query: unknown): DocumentNode | undefined {
  try {
    return parse(query as string, { maxTokens: MOST_TOKENS, noLocation: true });
  } catch {
    return undefined;
  }
}

function tooMany(most: number, what: string): Error {
  return refusal(`The query has more than ${most.toLocaleString('en')} ${what}. Ask in steps.`, 'QUERY_TOO_COSTLY');
}
