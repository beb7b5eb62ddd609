import { assertInputType, coerceInputValue } from 'graphql';
import { parse } from 'yaml';
import type { Filter } from '../graph/filter';
import { executableSchema } from '../resolvers/executableSchema';
import { toFilter } from '../resolvers/toFilter';

/** A contract filter, written as in a query or as JSON. YAML reads both. */
export function parseFilter(text: string): Filter | undefined {
  try {
    const type = assertInputType(executableSchema().getType('ContractFilter'));
    return toFilter(coerceInputValue(parse(text), type) as object);
  } catch (error) {
    const problem = (error as Error).message.split('\n', 1).join();
    throw new Error(`--peers takes a contract filter, such as '{ collection: { eq: "ours" } }'. ${problem}`, {
      cause: error,
    });
  }
}
