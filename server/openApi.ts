import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { FormattedExecutionResult } from 'graphql';
import type { Store } from '../graph/Store';
import { JobRunner } from '../ingest/jobs/JobRunner';
import { ModelPool } from '../ingest/ModelPool';
import type { Context } from '../resolvers/Context';
import { executableSchema } from '../resolvers/executableSchema';
import { Loaders } from '../resolvers/Loaders';
import { costLimit, depthLimit, MOST_TOKENS } from './limits';

/** The GraphQL API over one store, for HTTP and the command line alike. */
export interface Api {
  apollo: ApolloServer<Context>;
  jobs: JobRunner;
  newContext: () => Context;
  execute: (query: string, variables?: Record<string, unknown>) => Promise<FormattedExecutionResult>;
  /** Leaves the store open. */
  close: () => Promise<void>;
}

/** `location` is where the job process finds the same database. */
export async function openApi(store: Store, location: string): Promise<Api> {
  const apollo = new ApolloServer<Context>({
    schema: executableSchema(),
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: { maxTokens: MOST_TOKENS },
    validationRules: [depthLimit],
    plugins: [
      costLimit,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  // Questions have a model process of their own, so that none waits behind an ingest.
  const models = ModelPool.forQuestions();
  const jobs = new JobRunner(location);
  const newContext = (): Context => ({ store, models, wake: () => jobs.wake(), load: new Loaders(store) });
  return {
    apollo,
    jobs,
    newContext,
    async execute(query, variables) {
      const { body } = await apollo.executeOperation({ query, variables }, { contextValue: newContext() });
      if (body.kind !== 'single') throw new Error('Incremental delivery is not supported.');
      return body.singleResult;
    },
    async close() {
      await Promise.all([apollo.stop(), models.close(), jobs.close()]);
    },
  };
}
