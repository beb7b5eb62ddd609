import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, FieldResolver, Info, Query, Resolver, Root } from 'type-graphql';
import type { DocumentLabel, Node } from '../graph/model';
import { NOT_REJECTED } from '../questions/chains/statements';
import { documents } from '../questions/lists';
import type { Page } from '../questions/pages';
import { CausalRelation } from '../schema/causality';
import { PageArgs, ReportConnection } from '../schema/connections';
import { Correction } from '../schema/contractFacts';
import { listOf, paged } from '../schema/cost';
import { Report } from '../schema/documents';
import { ReportFilter } from '../schema/filters';
import { ReportOrder } from '../schema/orders';
import type { Context } from './Context';
import { ORDER_BY, orderOf } from './orderOf';
import { toFilter } from './toFilter';
import { Reads, wanted } from './wanted';

@Resolver(() => Report)
export class ReportResolver {
  @Query(() => ReportConnection, {
    complexity: paged(),
    description: 'Reports, by source unless another order is given.',
  })
  reports(
    @Arg('where', () => ReportFilter, { nullable: true, description: 'Only those that pass.' })
    where: ReportFilter | null,
    @Arg('orderBy', () => [ReportOrder], ORDER_BY) orderBy: ReportOrder[] | null,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { store }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Page<Node<DocumentLabel>>> {
    return documents(store, 'Report', toFilter(where), { ...args, select: wanted('Report', info) }, orderOf(orderBy));
  }

  @FieldResolver(() => [CausalRelation], {
    complexity: listOf(5),
    description: 'The causal relations that it states, hedges or denies, in reading order.',
  })
  @Reads()
  relations(
    @Root() { id }: Node<'Report'>,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'CausalRelation'>[]> {
    return load.all('CausalRelation', 'report', id, NOT_REJECTED, wanted('CausalRelation', info));
  }

  @FieldResolver(() => [Correction], { description: 'The rejections of its relations, in order.' })
  corrections(@Root() { id }: Node<'Report'>, @Ctx() { load }: Context): Promise<Node<'Correction'>[]> {
    return load.all('Correction', 'report', id);
  }
}
