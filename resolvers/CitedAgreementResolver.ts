import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import type { Page } from '../questions/pages';
import { absentAgreements } from '../questions/portfolio/families';
import { CitedAgreementConnection } from '../schema/connections';
import { listOf, paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { CitedAgreement } from '../schema/families';
import { Sentence } from '../schema/passages';
import { AbsentArgs } from '../schema/portfolioArgs';
import type { Context } from './Context';
import { toFilter } from './toFilter';

@Resolver(() => CitedAgreement)
export class CitedAgreementResolver {
  @Query(() => CitedAgreementConnection, {
    complexity: paged(),
    description: 'Agreements that are cited but not in the graph, by title: once for each contract that cites one.',
  })
  absentAgreements(
    @Args(() => AbsentArgs) args: AbsentArgs,
    @Ctx() { store }: Context,
  ): Promise<Page<Node<'CitedAgreement'>>> {
    return absentAgreements(store, toFilter(args.where), args);
  }

  @FieldResolver(() => Contract, { description: 'The contract that cites it.' })
  contract(@Root() { contract }: Node<'CitedAgreement'>, @Ctx() { load }: Context): Promise<Node<'Contract'>> {
    return load.one('Contract', contract);
  }

  @FieldResolver(() => Sentence, { description: 'The sentence that cites it.' })
  sentence(@Root() { sentence }: Node<'CitedAgreement'>, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => Contract, { nullable: true, description: 'The contract that is meant. Null if it is absent.' })
  target(@Root() { target }: Node<'CitedAgreement'>, @Ctx() { load }: Context): Promise<Node<'Contract'> | undefined> {
    return load.maybe('Contract', target);
  }
}

@Resolver(() => Contract)
export class ContractCitationsResolver {
  @FieldResolver(() => [CitedAgreement], {
    complexity: listOf(2),
    description: 'The other contracts that it cites, each once, in reading order.',
  })
  citedAgreements(@Root() { id }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'CitedAgreement'>[]> {
    return load.all('CitedAgreement', 'contract', id);
  }
}
