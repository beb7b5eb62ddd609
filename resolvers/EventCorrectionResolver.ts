import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { anchorsOf, saidIn } from '../corpus/corrections/Said';
import { anchorFinder } from '../corpus/events/anchors';
import { eq } from '../graph/filter';
import type { Node } from '../graph/model';
import { mergeEvents, rejectRelation, splitEvent } from '../questions/corrections/ofEvents';
import { CausalRelation, Event } from '../schema/causality';
import { Correction } from '../schema/contractFacts';
import { listOf } from '../schema/cost';
import type { Context } from './Context';
import { mutation, settled, type Made } from './correcting';

@Resolver(() => Correction)
export class EventCorrectionResolver {
  @Mutation(() => Correction, mutation('Makes events one. The id of any of them finds it.'))
  mergeEvents(
    @Arg('ids', () => [ID], { description: "Two or more events' ids." }) ids: string[],
    @Arg('label', () => String, {
      nullable: true,
      description: 'Its label. That of its most typical mention if left out.',
    })
    label: string | null,
    @Ctx() context: Context,
  ): Made {
    return settled(context, mergeEvents(context.store, ids, label ?? null));
  }

  @Mutation(() => Correction, mutation("Gives some of an event's mentions an event of their own."))
  splitEvent(
    @Arg('id', () => ID, { description: "The event's id." }) id: string,
    @Arg('mentions', () => [ID], { description: 'The mentions that mean another happening.' }) mentions: string[],
    @Ctx() context: Context,
  ): Made {
    return settled(context, splitEvent(context.store, id, mentions));
  }

  @Mutation(() => Correction, mutation('Says that a report does not state a relation. It is then in no list or chain.'))
  rejectRelation(
    @Arg('id', () => ID, { description: "The relation's id." }) id: string,
    @Ctx() context: Context,
  ): Made {
    return settled(context, rejectRelation(context.store, id));
  }

  @FieldResolver(() => [Event], {
    complexity: listOf(20),
    description: 'The events that now hold the mentions of a merge, a split or a rejection.',
  })
  async events(@Root() node: Node<'Correction'>, @Ctx() { store, load }: Context): Promise<Node<'Event'>[]> {
    const anchors = anchorsOf(saidIn(node));
    if (anchors.length === 0) return [];
    const mentions = await load.many('Mention', anchors.flatMap(await anchorFinder(store, anchors)));
    return load.many(
      'Event',
      mentions.map(({ event }) => event),
    );
  }

  @FieldResolver(() => CausalRelation, {
    nullable: true,
    description: 'The relation that it rejects, if that is still found.',
  })
  async relation(
    @Root() { id, report }: Node<'Correction'>,
    @Ctx() { load }: Context,
  ): Promise<Node<'CausalRelation'> | undefined> {
    return report === null ? undefined : (await load.all('CausalRelation', 'report', report, eq('rejection', id)))[0];
  }
}
