import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { causalChains } from '../questions/chains/causalChains';
import { causalPaths } from '../questions/chains/causalPaths';
import type { Chain, Join } from '../questions/chains/Chain';
import { commonest, type Factor } from '../questions/chains/commonest';
import { CausalChain, CausalFactor, CausalJoin } from '../schema/causality';
import { ChainArgs, PathArgs, SubjectArgs } from '../schema/chainArgs';
import { paged, SEARCH_COST } from '../schema/cost';
import { Direction } from '../schema/enums';
import { Mention } from '../schema/passages';
import type { Context } from './Context';
import { withLinkScope } from './withLinkScope';

@Resolver(() => CausalJoin)
export class ChainResolver {
  @Query(() => [CausalChain], {
    complexity: paged(SEARCH_COST),
    description:
      'Best chains first, by fit, confidence and length. Starts from an event, or from the events that `about` describes.',
  })
  causalChains(@Args(() => ChainArgs) args: ChainArgs, @Ctx() { store, models }: Context): Promise<Chain[]> {
    return causalChains(store, models.embed, withLinkScope(args));
  }

  @Query(() => [CausalChain], {
    complexity: paged(2 * SEARCH_COST),
    description: 'The chains from one event to another, each given by id or described. Surest and shortest first.',
  })
  causalPaths(@Args(() => PathArgs) args: PathArgs, @Ctx() { store, models }: Context): Promise<Chain[]> {
    return causalPaths(store, models.embed, withLinkScope(args));
  }

  @Query(() => [CausalFactor], {
    complexity: paged(SEARCH_COST),
    description: 'The sorts of cause that most sources give for an event, or for the events that `about` describes.',
  })
  commonCauses(@Args(() => SubjectArgs) args: SubjectArgs, @Ctx() { store, models }: Context): Promise<Factor[]> {
    return commonest(store, models.embed, Direction.CAUSES, withLinkScope(args));
  }

  @Query(() => [CausalFactor], {
    complexity: paged(SEARCH_COST),
    description: 'The sorts of effect that most sources give for an event, or for the events that `about` describes.',
  })
  commonEffects(@Args(() => SubjectArgs) args: SubjectArgs, @Ctx() { store, models }: Context): Promise<Factor[]> {
    return commonest(store, models.embed, Direction.EFFECTS, withLinkScope(args));
  }

  @FieldResolver(() => Mention, { description: "The phrase that gives it as the earlier link's effect." })
  asEffect(@Root() { asEffect }: Join, @Ctx() { load }: Context): Promise<Node<'Mention'>> {
    return load.one('Mention', asEffect);
  }

  @FieldResolver(() => Mention, { description: "The phrase that gives it as the later link's cause." })
  asCause(@Root() { asCause }: Join, @Ctx() { load }: Context): Promise<Node<'Mention'>> {
    return load.one('Mention', asCause);
  }
}
