import DataLoader from 'dataloader';
import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { checkScope, Direction, ENDS, linksFrom, type Link } from '../questions/chains/links';
import { pageOfList, type Page } from '../questions/pages';
import { Event } from '../schema/causality';
import { LinkPageArgs } from '../schema/chainArgs';
import { CausalLinkConnection } from '../schema/connections';
import { LINKS_COST, paged } from '../schema/cost';
import type { Context } from './Context';
import { withLinkScope } from './withLinkScope';

/** The events of a batch share one step's limit on relations. */
const MOST_EVENTS_A_BATCH = 25;

async function linksOf(
  event: string,
  direction: Direction,
  args: LinkPageArgs,
  { store, load }: Context,
): Promise<Page<Link>> {
  const scope = withLinkScope(args);
  checkScope(scope);
  const { near, far } = ENDS[direction];
  const batch = async (events: readonly string[]): Promise<Link[][]> => {
    const links = await linksFrom(store, [...events], direction, scope);
    return events.map((id) => links.filter((link) => link[near].id === id));
  };
  const loader = await load.once(`links ${JSON.stringify([direction, args.where, args.collection])}`, () =>
    Promise.resolve(new DataLoader(batch, { maxBatchSize: MOST_EVENTS_A_BATCH })),
  );
  const links = (await loader.load(event)).map((link) => ({ ...link, id: `${link[far].id} ${link.kind}` }));
  return pageOfList(links, ({ sources, confidence }) => -(sources.length + confidence), args);
}

@Resolver(() => Event)
export class EventLinksResolver {
  @FieldResolver(() => CausalLinkConnection, {
    complexity: paged(LINKS_COST),
    description: 'The links that lead to it, by independent sources and then by confidence.',
  })
  causes(
    @Root() { id }: Node<'Event'>,
    @Args(() => LinkPageArgs) args: LinkPageArgs,
    @Ctx() context: Context,
  ): Promise<Page<Link>> {
    return linksOf(id, Direction.CAUSES, args, context);
  }

  @FieldResolver(() => CausalLinkConnection, {
    complexity: paged(LINKS_COST),
    description: 'The links that lead from it, by independent sources and then by confidence.',
  })
  effects(
    @Root() { id }: Node<'Event'>,
    @Args(() => LinkPageArgs) args: LinkPageArgs,
    @Ctx() context: Context,
  ): Promise<Page<Link>> {
    return linksOf(id, Direction.EFFECTS, args, context);
  }
}
