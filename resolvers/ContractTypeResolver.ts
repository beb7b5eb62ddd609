import { Args, Ctx, FieldResolver, Float, Int, Query, Resolver, Root } from 'type-graphql';
import { CURVE_STEPS, curveIn } from '../corpus/rarity/curve';
import type { Node } from '../graph/model';
import { contractTypes } from '../questions/contractTypes';
import { CollectionArgs } from '../schema/connections';
import { ContractType } from '../schema/contractGroups';
import type { Context } from './Context';

@Resolver(() => ContractType)
export class ContractTypeResolver {
  @Query(() => [ContractType], { description: 'The types that some contract has, by name.' })
  contractTypes(
    @Args(() => CollectionArgs) args: CollectionArgs,
    @Ctx() { store }: Context,
  ): Promise<Node<'ContractType'>[]> {
    return contractTypes(store, args);
  }

  @FieldResolver(() => String, { description: 'Lower case with hyphens: employment, software-license.' })
  name(@Root() { id }: Node<'ContractType'>): string {
    return id;
  }

  @FieldResolver(() => Int, { description: 'Its contracts, in the collection if one was named. Copies count once.' })
  contractCount(@Root() { contractCount }: Node<'ContractType'>): number {
    return contractCount ?? 0;
  }

  @FieldResolver(() => [Float], {
    description: `The likelihoods of its panel's sentences, in ${CURVE_STEPS} even steps from the lowest to the highest. The knee is where they bend.`,
  })
  curve(@Root() { curve }: Node<'ContractType'>): number[] {
    return curveIn(curve);
  }
}
