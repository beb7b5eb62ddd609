import type { ApolloServerPlugin } from '@apollo/server';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { GraphQLError, type ValidationRule } from 'graphql';
import { fieldExtensionsEstimator, getComplexity, simpleEstimator } from 'graphql-query-complexity';
import { MOST_COST, MOST_DEPTH } from './limits';

export const depthLimit = maxDepthRule({
  n: MOST_DEPTH,
  flattenFragments: true,
  propagateOnRejection: false,
  onReject: [
    (context): void =>
      context?.reportError(new GraphQLError(`The query is nested more than ${MOST_DEPTH} deep. Ask in steps.`)),
  ],
}) as ValidationRule;

/** A plugin, not a validation rule, so that it sees page sizes that come as variables. */
export const costLimit: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, request: { operationName, variables } }): Promise<void> {
        let cost: number;
        try {
          const estimators = [fieldExtensionsEstimator(), simpleEstimator({ defaultComplexity: 1 })];
          cost = getComplexity({ schema, query: document, operationName, variables, estimators });
        } catch (error) {
          return Promise.reject(refusal((error as Error).message, 'BAD_USER_INPUT'));
        }
        const message = `The query costs ${cost}, and the limit is ${MOST_COST}. Ask for smaller pages or fewer nested lists.`;
        return cost > MOST_COST ? Promise.reject(refusal(message, 'QUERY_TOO_COSTLY')) : Promise.resolve();
      },
    }),
};

export function refusal(message: string, code: string, status = 400): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status } } });
}
