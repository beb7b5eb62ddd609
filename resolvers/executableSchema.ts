import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import once from 'lodash/once';
import { buildSchemaSync } from 'type-graphql';
import { AlterationResolver, ClauseAlterationsResolver, ContractAlterationsResolver } from './AlterationResolver';
import { CategoryResolver, ContractCategoriesResolver, SentenceCategoriesResolver } from './CategoryResolver';
import { CausalRelationResolver } from './CausalRelationResolver';
import { ChainResolver } from './ChainResolver';
import { CitedAgreementResolver, ContractCitationsResolver } from './CitedAgreementResolver';
import { ClauseResolver } from './ClauseResolver';
import { ContractResolver } from './ContractResolver';
import { ContractTypeResolver } from './ContractTypeResolver';
import { CorrectionResolver } from './CorrectionResolver';
import { CountResolver } from './CountResolver';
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
import { EventLinksResolver } from './EventLinksResolver';
import { EventResolver } from './EventResolver';
import { ContractFamilyResolver, FamilyResolver } from './FamilyResolver';
import { CurrentValueInWordsResolver, ElementInWordsResolver, ReviewedElementInWordsResolver } from './InWordsResolver';
import { JobResolver } from './JobResolver';
import { LinkResolver } from './LinkResolver';
import { MentionResolver } from './MentionResolver';
import {
  ClauseObligationsResolver,
  ContractObligationsResolver,
  FamilyObligationsResolver,
  ObligationResolver,
  PartyObligationsResolver,
} from './ObligationResolver';
import { OwnCompanyResolver, PartySideResolver } from './OwnCompanyResolver';
import { ContractPartsResolver, PartResolver } from './PartResolver';
import { ParticipantResolver, PartyEventsResolver } from './ParticipantResolver';
import { PartyResolver } from './PartyResolver';
import {
  ContractProvisionsResolver,
  FamilyProvisionsResolver,
  LiabilityCapResolver,
  ProvisionResolver,
} from './ProvisionResolver';
import { ContractRarityResolver, RarityExplanationResolver, SentenceRarityResolver } from './RarityResolver';
import { ReportResolver } from './ReportResolver';
import { ContractSlipsResolver, ReviewResolver } from './ReviewResolver';
import { SearchResolver } from './SearchResolver';
import { SentenceResolver } from './SentenceResolver';
import { StaleDocumentsResolver } from './StaleDocumentsResolver';
import {
  CalendarPageResolver,
  CalendarResolver,
  ContractTermResolver,
  CurrentValueResolver,
  TermResolver,
} from './TermResolver';
import { ClauseVerdictResolver, VerdictResolver } from './VerdictResolver';

export const executableSchema = once((): GraphQLSchema =>
  buildSchemaSync({
    resolvers: [
      AlterationResolver,
      CalendarPageResolver,
      CalendarResolver,
      CategoryResolver,
      CausalRelationResolver,
      ChainResolver,
      CitedAgreementResolver,
      ClauseAlterationsResolver,
      ClauseObligationsResolver,
      ClauseResolver,
      ClauseVerdictResolver,
      ContractAlterationsResolver,
      ContractCategoriesResolver,
      ContractCitationsResolver,
      ContractDefinitionsResolver,
      ContractDeviationsResolver,
      ContractFamilyResolver,
      ContractObligationsResolver,
      ContractPartsResolver,
      ContractProvisionsResolver,
      ContractRarityResolver,
      ContractReferencesResolver,
      ContractResolver,
      ContractSlipsResolver,
      ContractTermResolver,
      ContractTypeResolver,
      CorrectionResolver,
      CountResolver,
      CrossReferenceResolver,
      CurrentValueInWordsResolver,
      CurrentValueResolver,
      DefinitionResolver,
      DeviationResolver,
      DocumentResolver,
      ElementInWordsResolver,
      ElementResolver,
      EventCorrectionResolver,
      EventResolver,
      EventLinksResolver,
      FamilyObligationsResolver,
      FamilyProvisionsResolver,
      FamilyResolver,
      JobResolver,
      LiabilityCapResolver,
      LinkResolver,
      MentionResolver,
      ObligationResolver,
      OwnCompanyResolver,
      PartResolver,
      ParticipantResolver,
      PartyEventsResolver,
      PartyObligationsResolver,
      PartyResolver,
      PartySideResolver,
      ProvisionResolver,
      RarityExplanationResolver,
      ReportResolver,
      ReviewedElementInWordsResolver,
      ReviewResolver,
      SearchResolver,
      SentenceCategoriesResolver,
      SentenceDeviationsResolver,
      SentenceRarityResolver,
      SentenceResolver,
      SentenceTermsResolver,
      StaleDocumentsResolver,
      TermResolver,
      TermUseResolver,
      VerdictResolver,
    ],
    validate: false,
    skipCheck: true,
  }),
);
