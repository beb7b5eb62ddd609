import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import { GraphQLError, OperationTypeNode, type FormattedExecutionResult } from 'graphql';
import { Conflict } from '../graph/errors';
import { BadQuestion } from '../questions/BadQuestion';
import type { Context } from '../resolvers/Context';
import { CHARACTERS_A_NODE, MOST_NODES, tooLarge } from '../resolvers/Loaders';
import { READ_ONLY } from './access/Caller';
import { refusal } from './limits/queryLimits';

/** What a request over HTTP has, and one from the command line has not. */
export interface Visit {
  writes: boolean;
  /** Lifts the time limit and the turns, so that a change is never left half made, or made but reported as stopped. */
  seeThrough: () => void;
  /** Waits until there is room for an answer of so many nodes. */
  room: (nodes: number) => Promise<void> | undefined;
  failed: (error: unknown) => string;
}

export interface ApiContext extends Context {
  visit?: Visit;
}

export const overHttp: ApolloServerPlugin<ApiContext> = {
  requestDidStart: ({ contextValue: { visit } }) => Promise.resolve(visit && listener(visit)),
  unexpectedErrorProcessingRequest({ requestContext, error }) {
    requestContext.contextValue.visit?.failed(error);
    return Promise.resolve();
  },
};

function listener(visit: Visit): GraphQLRequestListener<ApiContext> {
  return {
    didResolveOperation({ operation }) {
      if (operation?.operation !== OperationTypeNode.MUTATION) return Promise.resolve();
      return visit.writes ? Promise.resolve(visit.seeThrough()) : Promise.reject(refusal(READ_ONLY, 'FORBIDDEN', 403));
    },
    async willSendResponse({ response: { body }, errors = [] }) {
      if (body.kind !== 'single') return;
      // Aliases repeat a text at no cost until it is written out.
      const nodes = charactersIn(body.singleResult) / CHARACTERS_A_NODE;
      await visit.room(nodes > MOST_NODES ? 0 : nodes);
      if (nodes > MOST_NODES) body.singleResult = { data: null, errors: [tooLarge().toJSON()] };
      else mask(body.singleResult, errors, visit);
    },
  };
}

function mask(result: FormattedExecutionResult, errors: readonly GraphQLError[], visit: Visit): void {
  let message: string | undefined;
  result.errors &&= result.errors.map((formatted, i) => {
    const cause = errors[i]?.originalError;
    if (!formatted.path || [GraphQLError, BadQuestion, Conflict].some((kind) => cause instanceof kind))
      return formatted;
    message ??= visit.failed(cause);
    return { ...formatted, message, extensions: { code: 'INTERNAL_SERVER_ERROR' } };
  });
}

function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  let sum = 0;
  if (Array.isArray(value)) for (const item of value) sum += charactersIn(item);
  else for (const key in value) sum += key.length + charactersIn((value as Record<string, unknown>)[key]);
  return sum;
}
