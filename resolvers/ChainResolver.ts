import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { causalChains, MOST_LINKS, USUAL_LINKS, type Chain } from '../questions/chains/causalChains';
import type { Link } from '../questions/chains/links';
import { CausalChain, CausalLink, Event } from '../schema/causality';
import { ListArgs } from '../schema/connections';
import { paged, SEARCH_COST } from '../schema/cost';
import { Direction } from '../schema/enums';
import type { Context } from './Context';

@Resolver(() => CausalLink)
export class ChainResolver {
  @Query(() => [CausalChain], {
    complexity: paged(SEARCH_COST),
    description:
      'Best chains first, by fit, confidence and length. Starts from an event, or from the events that `about` describes.',
  })
  causalChains(
    @Arg('event', () => ID, { nullable: true, description: 'The event to start from.' }) event: string | null,
    @Arg('about', () => String, { nullable: true, description: 'A description of where to start.' })
    about: string | null,
    @Arg('direction', () => Direction, {
      nullable: true,
      defaultValue: Direction.EFFECTS,
      description: 'Which way to go.',
    })
    direction: Direction | null,
    @Arg('maxLinks', () => Int, {
      nullable: true,
      defaultValue: USUAL_LINKS,
      description: `The longest chain: 1 to ${MOST_LINKS}.`,
    })
    maxLinks: number | null,
    @Args(() => ListArgs) args: ListArgs,
    @Ctx() { store, models }: Context,
  ): Promise<Chain[]> {
    return causalChains(store, models.embed, { ...args, event, about, direction, maxLinks });
  }

  @FieldResolver(() => Event, { description: 'The earlier event.' })
  cause(@Root() { cause }: Link, @Ctx() { load }: Context): Promise<Node<'Event'>> {
    return load.one('Event', cause);
  }

  @FieldResolver(() => Event, { description: 'The event that it led to.' })
  effect(@Root() { effect }: Link, @Ctx() { load }: Context): Promise<Node<'Event'>> {
    return load.one('Event', effect);
  }
}
