import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import sortBy from 'lodash/sortBy';
import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { joinConfidences } from '../questions/chains/joinConfidences';
import { events, findEvent } from '../questions/events';
import { pageOfList, type Page } from '../questions/pages';
import { Event, Participant } from '../schema/causality';
import { EventConnection, MentionConnection, PageArgs } from '../schema/connections';
import { Correction } from '../schema/contractFacts';
import { Party } from '../schema/contractGroups';
import { listOf, paged, SEARCH_COST } from '../schema/cost';
import type { Context } from './Context';
import { inCollectionOf } from './inCollectionOf';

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
    @Arg('id', () => ID, { description: 'Its id, now or earlier, or that of one of its mentions.' }) id: string,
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
    @Arg('leastSureFirst', () => Boolean, { nullable: true, description: 'Order them by `joinConfidence`.' })
    leastSureFirst: boolean | null,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { load }: Context,
  ): Promise<Page<Node<'Mention'>>> {
    const all = await load.all('Mention', 'event', id);
    const confidences = leastSureFirst && joinConfidences(all);
    return pageOfList(
      await inCollectionOf(load, all, args),
      (mention) => (confidences ? (confidences.get(mention.id) ?? 1) : mention.report),
      args,
    );
  }

  @FieldResolver(() => [Participant], {
    complexity: listOf(5),
    description: 'Those that its mentions name, the most often named first.',
  })
  async participants(@Root() { id }: Node<'Event'>, @Ctx() { load }: Context): Promise<Node<'Participant'>[]> {
    const mentions = await load.all('Mention', 'event', id);
    const all = await Promise.all(mentions.map((mention) => load.all('Participant', 'mention', mention.id)));
    const alike = Object.values(groupBy(all.flat(), ({ party, partyKey, name }) => `=${party ?? partyKey ?? name}`));
    return sortBy(alike, ({ length }) => -length).map((same) => maxBy(same, ({ name }) => name.length)!);
  }

  @FieldResolver(() => [Party], { complexity: listOf(2), description: 'The contract parties among its participants.' })
  async parties(@Root() event: Node<'Event'>, @Ctx() context: Context): Promise<Node<'Party'>[]> {
    return context.load.many(
      'Party',
      (await this.participants(event, context)).map(({ party }) => party),
    );
  }

  @FieldResolver(() => [Correction], { description: 'The merges and splits that shaped it, in order.' })
  corrections(@Root() { corrections }: Node<'Event'>, @Ctx() { load }: Context): Promise<Node<'Correction'>[]> {
    return load.many('Correction', corrections);
  }
}
