import { FieldResolver, Int, Resolver, Root } from 'type-graphql';
import type { Link } from '../questions/chains/links';
import type { Statement } from '../questions/chains/statements';
import { CausalLink, CausalRelation, CausalSource } from '../schema/causality';
import { listOf } from '../schema/cost';
import { Stance } from '../schema/enums';

/** A denial is never evidence for a link. */
const sourcesFor = ({ stance, sources }: Link): Statement[][] => (stance === Stance.DENIED ? [] : sources);

@Resolver(() => CausalLink)
export class LinkResolver {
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
