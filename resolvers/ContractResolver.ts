import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, FieldResolver, Info, Query, Resolver, Root } from 'type-graphql';
import { isParticular } from '../corpus/facts/factsOf';
import { seldomPresent } from '../graph/filter';
import type { DocumentLabel, Node } from '../graph/model';
import { documents } from '../questions/lists';
import type { Page } from '../questions/pages';
import { ContractConnection, PageArgs } from '../schema/connections';
import { Correction, Salary } from '../schema/contractFacts';
import { ContractType, Party } from '../schema/contractGroups';
import { listOf, paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { ElementKind } from '../schema/enums';
import { ContractFilter } from '../schema/filters';
import { ContractOrder } from '../schema/orders';
import { Clause, Element } from '../schema/passages';
import type { Context } from './Context';
import { ORDER_BY, orderOf } from './orderOf';
import { salaryOf } from './salaryOf';
import { toFilter } from './toFilter';
import { Reads, wanted } from './wanted';

const NAMES_A_PARTY = seldomPresent('party');

@Resolver(() => Contract)
export class ContractResolver {
  @Query(() => ContractConnection, {
    complexity: paged(),
    description: 'Contracts, by source unless another order is given.',
  })
  contracts(
    @Arg('where', () => ContractFilter, { nullable: true, description: 'Only those that pass.' })
    where: ContractFilter | null,
    @Arg('orderBy', () => [ContractOrder], ORDER_BY)
    orderBy: ContractOrder[] | null,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { store }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Page<Node<DocumentLabel>>> {
    return documents(
      store,
      'Contract',
      toFilter(where),
      { ...args, select: wanted('Contract', info) },
      orderOf(orderBy),
    );
  }

  @FieldResolver(() => ContractType, {
    nullable: true,
    description: 'Null if unknown. `typeSource` says where it comes from.',
  })
  @Reads<'Contract'>('contractType')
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
  @Reads()
  clauses(
    @Root() { id }: Node<'Contract'>,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'Clause'>[]> {
    return load.all('Clause', 'contract', id, undefined, wanted('Clause', info));
  }

  @FieldResolver(() => [Element], {
    complexity: listOf(6),
    description: 'Its title, parties, dates, governing law, role and salary, in reading order.',
  })
  @Reads()
  async elements(
    @Root() { id }: Node<'Contract'>,
    @Arg('kind', () => ElementKind, {
      nullable: true,
      description: 'Only those of this kind. A term, renewal, notice period or cap is given only if named here.',
    })
    kind: ElementKind | null,
    @Ctx() { load }: Context,
  ): Promise<Node<'Element'>[]> {
    return (await load.all('Element', 'contract', id)).filter((each) =>
      kind ? each.kind === kind : isParticular(each),
    );
  }

  @FieldResolver(() => Salary, { nullable: true, description: 'The base salary, without bonuses.' })
  salary(@Root() contract: Node<'Contract'>): Salary | null {
    return salaryOf(contract);
  }

  @FieldResolver(() => [Correction], { description: "Users' corrections of it, in order. A later one wins." })
  corrections(@Root() { id }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'Correction'>[]> {
    return load.all('Correction', 'contract', id);
  }

  @FieldResolver(() => [Party], { complexity: listOf(2), description: 'In the order in which it names them.' })
  @Reads()
  async parties(
    @Root() { id }: Node<'Contract'>,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'Party'>[]> {
    const namings = await load.all('Element', 'contract', id, NAMES_A_PARTY, ['party']);
    return load.many(
      'Party',
      namings.map(({ party }) => party),
      wanted('Party', info),
    );
  }
}
