import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import once from 'lodash/once';
import { buildSchemaSync } from 'type-graphql';
import { CausalRelationResolver } from './CausalRelationResolver';
import { ChainResolver } from './ChainResolver';
import { ClauseResolver } from './ClauseResolver';
import { ContractResolver } from './ContractResolver';
import { ContractTypeResolver } from './ContractTypeResolver';
import { DocumentResolver } from './DocumentResolver';
import { ElementResolver } from './ElementResolver';
import { EventResolver } from './EventResolver';
import { JobResolver } from './JobResolver';
import { MentionResolver } from './MentionResolver';
import { PartyResolver } from './PartyResolver';
import { ReportResolver } from './ReportResolver';
import { SentenceResolver } from './SentenceResolver';

export const executableSchema = once((): GraphQLSchema =>
  buildSchemaSync({
    resolvers: [
      CausalRelationResolver,
      ChainResolver,
      ClauseResolver,
      ContractResolver,
      ContractTypeResolver,
      DocumentResolver,
      ElementResolver,
      EventResolver,
      JobResolver,
      MentionResolver,
      PartyResolver,
      ReportResolver,
      SentenceResolver,
    ],
    validate: false,
    skipCheck: true,
  }),
);
