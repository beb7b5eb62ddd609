import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import type { Page } from '../questions/pages';
import { counts, type Group as Counted } from '../questions/portfolio/counts';
import { GroupConnection } from '../schema/connections';
import { Party } from '../schema/contractGroups';
import { paged } from '../schema/cost';
import { Group } from '../schema/counts';
import { CountArgs } from '../schema/portfolioArgs';
import type { Context } from './Context';
import { toFilter } from './toFilter';

@Resolver(() => Group)
export class CountResolver {
  @Query(() => GroupConnection, {
    complexity: paged(5000),
    description:
      'Counts and sums by group, the largest group first. Templates and copies are left out unless asked for.',
  })
  counts(@Args(() => CountArgs) args: CountArgs, @Ctx() { store }: Context): Promise<Page<Counted>> {
    return counts(store, toFilter(args.where, args.of ?? undefined), args);
  }

  @FieldResolver(() => Party, {
    nullable: true,
    description: 'With PARTY. Null in the group of those whose parties are unknown.',
  })
  party(@Root() { party }: Counted, @Ctx() { load }: Context): Promise<Node<'Party'> | undefined> {
    return load.maybe('Party', party ?? null);
  }
}
