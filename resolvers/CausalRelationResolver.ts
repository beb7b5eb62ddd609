import sortBy from 'lodash/sortBy';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { CausalRelation } from '../schema/causality';
import { listOf } from '../schema/cost';
import { Report } from '../schema/documents';
import { Mention, Sentence, Span } from '../schema/passages';
import type { Context } from './Context';

type Relation = Node<'CausalRelation'>;

@Resolver(() => CausalRelation)
export class CausalRelationResolver {
  @FieldResolver(() => Mention, { description: 'The phrase that gives the cause.' })
  cause(@Root() { cause }: Relation, @Ctx() { load }: Context): Promise<Node<'Mention'>> {
    return load.one('Mention', cause);
  }

  @FieldResolver(() => Mention, { description: 'The phrase that gives the effect.' })
  effect(@Root() { effect }: Relation, @Ctx() { load }: Context): Promise<Node<'Mention'>> {
    return load.one('Mention', effect);
  }

  @FieldResolver(() => [Span], {
    description: "The words that mark the relation, such as 'because of'. It may have none.",
  })
  signals(@Root() { id }: Relation, @Ctx() { load }: Context): Promise<Node<'Signal'>[]> {
    return load.all('Signal', 'relation', id);
  }

  @FieldResolver(() => Sentence, { description: 'The one that holds the effect.' })
  sentence(@Root() { sentence }: Relation, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => [Sentence], {
    complexity: listOf(2),
    description: 'Those that hold its cause, its effect and its signals, in reading order: what to cite.',
  })
  async sentences(@Root() relation: Relation, @Ctx() { load }: Context): Promise<Node<'Sentence'>[]> {
    const cause = await load.one('Mention', relation.cause);
    return sortBy(await load.many('Sentence', [cause.sentence, relation.sentence, relation.statedIn]), 'start');
  }

  @FieldResolver(() => Report, { description: 'The report that states it.' })
  report(@Root() { report }: Relation, @Ctx() { load }: Context): Promise<Node<'Report'>> {
    return load.one('Report', report);
  }
}
