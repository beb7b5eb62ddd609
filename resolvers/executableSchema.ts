import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import once from 'lodash/once';
import { buildSchemaSync } from 'type-graphql';
import { CategoryResolver, ContractCategoriesResolver, SentenceCategoriesResolver } from './CategoryResolver';
import { CausalRelationResolver } from './CausalRelationResolver';
import { ChainResolver } from './ChainResolver';
import { ClauseResolver } from './ClauseResolver';
import { ContractResolver } from './ContractResolver';
import { ContractTypeResolver } from './ContractTypeResolver';
import { CorrectionResolver } from './CorrectionResolver';
import { ContractReferencesResolver, CrossReferenceResolver } from './CrossReferenceResolver';
import {
  ContractDefinitionsResolver,
  DefinitionResolver,
  SentenceTermsResolver,
  TermUseResolver,
} from './DefinitionResolver';
import { ContractDeviationsResolver, DeviationResolver, SentenceDeviationsResolver } from './DeviationResolver';
import { DocumentResolver } from './DocumentResolver';
import { ElementResolver } from './ElementResolver';
import { EventCorrectionResolver } from './EventCorrectionResolver';
import { EventResolver } from './EventResolver';
import { JobResolver } from './JobResolver';
import { LinkResolver } from './LinkResolver';
import { MentionResolver } from './MentionResolver';
import { ParticipantResolver, PartyEventsResolver } from './ParticipantResolver';
import { ContractPartsResolver, PartResolver } from './PartResolver';
import { PartyResolver } from './PartyResolver';
import { ContractRarityResolver, RarityExplanationResolver, SentenceRarityResolver } from './RarityResolver';
import { ReportResolver } from './ReportResolver';
import { ReviewResolver } from './ReviewResolver';
import { SearchResolver } from './SearchResolver';
import { SentenceResolver } from './SentenceResolver';

export const executableSchema = once((): GraphQLSchema =>
  buildSchemaSync({
    resolvers: [
      CategoryResolver,
      CausalRelationResolver,
      ChainResolver,
      ClauseResolver,
      ContractCategoriesResolver,
      ContractDefinitionsResolver,
      ContractDeviationsResolver,
      ContractPartsResolver,
      ContractRarityResolver,
      ContractReferencesResolver,
      ContractResolver,
      ContractTypeResolver,
      CorrectionResolver,
      CrossReferenceResolver,
      DefinitionResolver,
      DeviationResolver,
      DocumentResolver,
      ElementResolver,
      EventCorrectionResolver,
      EventResolver,
      JobResolver,
      LinkResolver,
      MentionResolver,
      ParticipantResolver,
      PartyEventsResolver,
      PartResolver,
      PartyResolver,
      RarityExplanationResolver,
      ReportResolver,
      ReviewResolver,
      SearchResolver,
      SentenceCategoriesResolver,
      SentenceDeviationsResolver,
      SentenceRarityResolver,
      SentenceResolver,
      SentenceTermsResolver,
      TermUseResolver,
    ],
    validate: false,
    skipCheck: true,
  }),
);
