import { Args, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { linksBetween } from '../questions/chains/linksBetween';
import type { Link } from '../questions/chains/links';
import type { Statement } from '../questions/chains/statements';
import { CausalLink, CausalRelation, CausalSource } from '../schema/causality';
import { BetweenArgs } from '../schema/chainArgs';
import { LINKS_COST, listOf } from '../schema/cost';
import { Stance } from '../schema/enums';
import type { Context } from './Context';
import { withLinkScope } from './withLinkScope';

/** A denial is never evidence for a link. */
const sourcesFor = ({ stance, sources }: Link): Statement[][] => (stance === Stance.DENIED ? [] : sources);

@Resolver(() => CausalLink)
export class LinkResolver {
  @Query(() => [CausalLink], {
    complexity: ({ childComplexity }) => LINKS_COST + childComplexity,
    description: 'The links from one event straight to another: at most one of each kind.',
  })
  causalLinks(@Args(() => BetweenArgs) args: BetweenArgs, @Ctx() { store }: Context): Promise<Link[]> {
    return linksBetween(store, withLinkScope(args));
  }

  @FieldResolver(() => [CausalRelation], {
    complexity: listOf(3),
    description: 'The relations that state it, surest first. A link that is only denied has none.',
  })
  evidence(@Root() { stance, statements }: Link): Statement[] {
    return stance === Stance.DENIED ? [] : statements;
  }

  @FieldResolver(() => [CausalSource], { complexity: listOf(2), description: 'Its evidence by independent source.' })
  sources(@Root() link: Link): { evidence: Statement[] }[] {
    return sourcesFor(link).map((evidence) => ({ evidence }));
  }

  @FieldResolver(() => Int, {
    description: 'The reports that state it. Reprints count once, and so does one publisher quoting one speaker.',
  })
  independentSources(@Root() link: Link): number {
    return sourcesFor(link).length;
  }
}
