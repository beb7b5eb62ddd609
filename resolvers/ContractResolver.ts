import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { DocumentLabel, Node } from '../graph/model';
import { documents } from '../questions/lists';
import type { Page } from '../questions/pages';
import { ContractConnection, PageArgs } from '../schema/connections';
import { ContractType, Party } from '../schema/contractGroups';
import { listOf, paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { ContractFilter } from '../schema/filters';
import { Clause, Element } from '../schema/passages';
import type { Context } from './Context';
import { toFilter } from './toFilter';

@Resolver(() => Contract)
export class ContractResolver {
  @Query(() => ContractConnection, { complexity: paged(), description: 'Contracts, by source.' })
  contracts(
    @Arg('where', () => ContractFilter, { nullable: true, description: 'Only those that pass.' })
    where: ContractFilter | null,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { store }: Context,
  ): Promise<Page<Node<DocumentLabel>>> {
    return documents(store, 'Contract', toFilter(where), args);
  }

  @FieldResolver(() => ContractType, {
    nullable: true,
    description: 'As given, else from the classifier. Null if unknown.',
  })
  contractType(
    @Root() { contractType }: Node<'Contract'>,
    @Ctx() { load }: Context,
  ): Promise<Node<'ContractType'> | undefined> {
    return load.maybe('ContractType', contractType);
  }

  @FieldResolver(() => [Clause], {
    complexity: listOf(50),
    description: 'Every clause and sub-clause, in reading order. Each operative paragraph is in one, numbered or not.',
  })
  clauses(@Root() { id }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'Clause'>[]> {
    return load.all('Clause', 'contract', id);
  }

  @FieldResolver(() => [Element], {
    complexity: listOf(6),
    description: 'Its title, parties, dates and governing law, in reading order.',
  })
  elements(@Root() { id }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'Element'>[]> {
    return load.all('Element', 'contract', id);
  }

  @FieldResolver(() => [Party], { complexity: listOf(2), description: 'In the order in which it names them.' })
  async parties(@Root() { id }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'Party'>[]> {
    return load.many(
      'Party',
      (await load.all('Element', 'contract', id)).map(({ party }) => party),
    );
  }
}
