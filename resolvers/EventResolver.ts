import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { events, findEvent } from '../questions/events';
import { pageOfList, type Page } from '../questions/pages';
import { Event } from '../schema/causality';
import { EventConnection, MentionConnection, PageArgs } from '../schema/connections';
import { paged, SEARCH_COST } from '../schema/cost';
import type { Context } from './Context';

@Resolver(() => Event)
export class EventResolver {
  @Query(() => EventConnection, {
    complexity: paged(SEARCH_COST),
    description: 'The events that fit `about`, best first; without it, the most reported first.',
  })
  events(
    @Arg('about', () => String, { nullable: true, description: 'A description in words.' }) about: string | null,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { store, models }: Context,
  ): Promise<Page<Node<'Event'>>> {
    return events(store, models.embed, { ...args, about });
  }

  @Query(() => Event, { nullable: true, description: 'One event.' })
  event(
    @Arg('id', () => ID, { description: 'Its id, now or earlier.' }) id: string,
    @Ctx() { store }: Context,
  ): Promise<Node<'Event'> | undefined> {
    return findEvent(store, id);
  }

  @FieldResolver(() => MentionConnection, {
    complexity: paged(1),
    description: 'The phrases that were joined into it, by report.',
  })
  async mentions(
    @Root() { id }: Node<'Event'>,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { load }: Context,
  ): Promise<Page<Node<'Mention'>>> {
    let mentions = await load.all('Mention', 'event', id);
    if (args.collection != null) {
      const reports = await load.many(
        'Report',
        mentions.map(({ report }) => report),
      );
      const inside = new Set(reports.flatMap((report) => (report.collection === args.collection ? report.id : [])));
      mentions = mentions.filter(({ report }) => inside.has(report));
    }
    return pageOfList(mentions, ({ report }) => report, args);
  }
}
