import { Ctx, FieldResolver, Float, Resolver, Root } from 'type-graphql';
import { eventOf } from '../corpus/events/eventOf';
import type { Node } from '../graph/model';
import { joinConfidences } from '../questions/chains/joinConfidences';
import { Event, Participant } from '../schema/causality';
import { listOf } from '../schema/cost';
import { Report } from '../schema/documents';
import { Mention, Sentence } from '../schema/passages';
import type { Context } from './Context';

@Resolver(() => Mention)
export class MentionResolver {
  @FieldResolver(() => Event, { description: 'The happening that it refers to.' })
  async event(@Root() mention: Node<'Mention'>, @Ctx() { load }: Context): Promise<Node<'Event'>> {
    // While an ingest is still under way, a mention that has not been joined yet stands alone.
    return (
      (await load.maybe('Event', mention.event)) ?? eventOf({ members: [mention], corrections: [] }, (report) => report)
    );
  }

  @FieldResolver(() => Float, {
    nullable: true,
    description: "The chance that it means the same as the nearest of its event's other mentions. Null if it is alone.",
  })
  async joinConfidence(@Root() { id, event }: Node<'Mention'>, @Ctx() { load }: Context): Promise<number | undefined> {
    if (event === null) return undefined;
    const all = await load.once(`joins ${event}`, async () =>
      joinConfidences(await load.all('Mention', 'event', event)),
    );
    return all.get(id);
  }

  @FieldResolver(() => [Participant], { complexity: listOf(2), description: 'Whom it names, or means by a pronoun.' })
  participants(@Root() { id, repeats }: Node<'Mention'>, @Ctx() { load }: Context): Promise<Node<'Participant'>[]> {
    return load.all('Participant', 'mention', repeats ?? id);
  }

  @FieldResolver(() => Sentence, { description: 'The sentence that it is in.' })
  sentence(@Root() { sentence }: Node<'Mention'>, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => Report, { description: 'The report that it is in.' })
  report(@Root() { report }: Node<'Mention'>, @Ctx() { load }: Context): Promise<Node<'Report'>> {
    return load.one('Report', report);
  }
}
