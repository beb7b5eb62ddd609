import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { eventOf } from '../corpus/events/eventOf';
import type { Node } from '../graph/model';
import { Event } from '../schema/causality';
import { Report } from '../schema/documents';
import { Mention } from '../schema/passages';
import type { Context } from './Context';

@Resolver(() => Mention)
export class MentionResolver {
  @FieldResolver(() => Event, { description: 'The happening that it refers to.' })
  async event(@Root() mention: Node<'Mention'>, @Ctx() { load }: Context): Promise<Node<'Event'>> {
    // While an ingest is still under way, a mention that has not been joined yet stands alone.
    return (await load.maybe('Event', mention.event)) ?? eventOf([mention], (report) => report);
  }

  @FieldResolver(() => Report, { description: 'The report that it is in.' })
  report(@Root() { report }: Node<'Mention'>, @Ctx() { load }: Context): Promise<Node<'Report'>> {
    return load.one('Report', report);
  }
}
