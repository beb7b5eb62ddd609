import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { pageOfList, type Page } from '../questions/pages';
import { Participant } from '../schema/causality';
import { EventConnection, PageArgs } from '../schema/connections';
import { Party } from '../schema/contractGroups';
import { paged } from '../schema/cost';
import type { Context } from './Context';
import { inCollectionOf } from './inCollectionOf';

@Resolver(() => Participant)
export class ParticipantResolver {
  @FieldResolver(() => Party, { nullable: true, description: 'The contract party that has its name, if just one has.' })
  party(@Root() { party }: Node<'Participant'>, @Ctx() { load }: Context): Promise<Node<'Party'> | undefined> {
    return load.maybe('Party', party);
  }
}

@Resolver(() => Party)
export class PartyEventsResolver {
  @FieldResolver(() => EventConnection, {
    complexity: paged(1),
    description: 'The events that it takes part in, the latest first.',
  })
  async events(
    @Root() { id }: Node<'Party'>,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { load }: Context,
  ): Promise<Page<Node<'Event'>>> {
    const participants = await inCollectionOf(load, await load.all('Participant', 'party', id), args);
    const mentions = await load.many(
      'Mention',
      participants.map(({ mention }) => mention),
    );
    const events = await load.many(
      'Event',
      mentions.map(({ event }) => event),
    );
    return pageOfList(events, ({ latest }) => -Number((latest ?? '').replaceAll('-', '').padEnd(8, '0')), args);
  }
}
