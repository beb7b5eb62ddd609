import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { parties } from '../questions/lists';
import { pageOfList, type Page } from '../questions/pages';
import { ContractConnection, PageArgs, PartyConnection } from '../schema/connections';
import { Correction } from '../schema/contractFacts';
import { Party } from '../schema/contractGroups';
import { paged } from '../schema/cost';
import { StringFilter } from '../schema/valueFilters';
import type { Context } from './Context';
import { partyNameTest } from './valueTests';

@Resolver(() => Party)
export class PartyResolver {
  @Query(() => PartyConnection, { complexity: paged(), description: 'Parties, by name.' })
  parties(
    @Arg('name', () => StringFilter, {
      nullable: true,
      description: 'Only those whose name, or a spelling of it, passes.',
    })
    name: StringFilter | null,
    @Arg('mostContractsFirst', () => Boolean, {
      nullable: true,
      description: 'Order them by how many contracts name them.',
    })
    mostContractsFirst: boolean | null,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { store }: Context,
  ): Promise<Page<Node<'Party'>>> {
    return parties(store, name ? partyNameTest(name) : undefined, { ...args, mostContractsFirst });
  }

  @Query(() => Party, { nullable: true, description: 'One party.' })
  party(
    @Arg('id', () => ID, { description: 'Its id.' }) id: string,
    @Ctx() { load }: Context,
  ): Promise<Node<'Party'> | undefined> {
    return load.maybe('Party', id);
  }

  @FieldResolver(() => [Correction], { description: 'The merges and splits that shaped it, in order.' })
  corrections(@Root() { corrections }: Node<'Party'>, @Ctx() { load }: Context): Promise<Node<'Correction'>[]> {
    return load.many('Correction', corrections);
  }

  @FieldResolver(() => ContractConnection, {
    complexity: paged(1),
    description: 'The contracts that name it, by source.',
  })
  async contracts(
    @Root() { id }: Node<'Party'>,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { load }: Context,
  ): Promise<Page<Node<'Contract'>>> {
    const elements = await load.all('Element', 'party', id);
    const contracts = await load.many(
      'Contract',
      elements.map(({ contract }) => contract),
    );
    const wanted = contracts.filter(({ collection }) => args.collection == null || collection === args.collection);
    return pageOfList(wanted, ({ source }) => source, args);
  }
}
