import type { GraphQLResolveInfo } from 'graphql';
import sortBy from 'lodash/sortBy';
import { Ctx, FieldResolver, Info, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { CausalRelation } from '../schema/causality';
import { listOf } from '../schema/cost';
import { Report } from '../schema/documents';
import { Mention, Sentence, Span } from '../schema/passages';
import type { Context } from './Context';
import { Reads, wanted } from './wanted';

type Relation = Node<'CausalRelation'>;

@Resolver(() => CausalRelation)
export class CausalRelationResolver {
  @FieldResolver(() => Mention, { description: 'The phrase that gives the cause.' })
  @Reads<'CausalRelation'>('cause')
  cause(
    @Root() { cause }: Relation,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'Mention'>> {
    return load.one('Mention', cause, wanted('Mention', info));
  }

  @FieldResolver(() => Mention, { description: 'The phrase that gives the effect.' })
  @Reads<'CausalRelation'>('effect')
  effect(
    @Root() { effect }: Relation,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'Mention'>> {
    return load.one('Mention', effect, wanted('Mention', info));
  }

  @FieldResolver(() => [Span], {
    description: "The words that mark the relation, such as 'because of'. It may have none.",
  })
  @Reads()
  signals(@Root() { id }: Relation, @Ctx() { load }: Context): Promise<Node<'Signal'>[]> {
    return load.all('Signal', 'relation', id);
  }

  @FieldResolver(() => Sentence, { description: 'The one that holds the effect.' })
  @Reads<'CausalRelation'>('sentence')
  sentence(
    @Root() { sentence }: Relation,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence, wanted('Sentence', info));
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
  @Reads<'CausalRelation'>('report')
  report(
    @Root() { report }: Relation,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'Report'>> {
    return load.one('Report', report, wanted('Report', info));
  }
}
