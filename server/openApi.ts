import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { FormattedExecutionResult } from 'graphql';
import noop from 'lodash/noop';
import type { Store } from '../graph/Store';
import { JobRunner } from '../ingest/jobs/JobRunner';
import type { Services } from '../resolvers/Context';
import { executableSchema } from '../resolvers/executableSchema';
import { Loaders } from '../resolvers/Loaders';
import { MOST_TOKENS } from './limits/limits';
import { costLimit, depthLimit } from './limits/queryLimits';
import { QuestionModels, type Asker } from './limits/QuestionModels';
import { overHttp, type ApiContext } from './overHttp';

/** The GraphQL API over one store, for HTTP and the command line alike. */
export interface Api {
  apollo: ApolloServer<ApiContext>;
  jobs: JobRunner;
  services: (asker?: Asker) => Services;
  execute: (query: string, variables?: Record<string, unknown>) => Promise<FormattedExecutionResult>;
  /** Leaves the store open. */
  close: () => Promise<void>;
}

/** `location` is where the job process finds the same database. */
export async function openApi(store: Store, location: string, onJobFault?: (message: string) => void): Promise<Api> {
  const apollo = new ApolloServer<ApiContext>({
    schema: executableSchema(),
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: { maxTokens: MOST_TOKENS },
    validationRules: [depthLimit],
    // Its lines would quote errors whole. `overHttp` logs the same ones.
    logger: { debug: noop, info: noop, warn: noop, error: noop },
    plugins: [
      overHttp,
      costLimit,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const models = new QuestionModels();
  const jobs = new JobRunner(location, onJobFault);
  const services = (asker?: Asker): Services => ({
    store,
    models: models.for(asker),
    readDraft: models.readerFor(asker),
    wake: () => jobs.wake(),
  });
  return {
    apollo,
    jobs,
    services,
    async execute(query, variables) {
      const contextValue = { ...services(), load: new Loaders(store) };
      const { body } = await apollo.executeOperation({ query, variables }, { contextValue });
      if (body.kind !== 'single') throw new Error('Incremental delivery is not supported.');
      return body.singleResult;
    },
    async close() {
      await Promise.all([apollo.stop(), models.close(), jobs.close()]);
    },
  };
}
