import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { setOwnCompanies } from '../questions/corrections/ofPortfolio';
import { ownCompanies, type OwnCompany as Named } from '../questions/portfolio/ownCompanies';
import { Correction } from '../schema/contractFacts';
import { Party } from '../schema/contractGroups';
import { listOf } from '../schema/cost';
import { OwnCompany } from '../schema/obligations';
import type { Context } from './Context';
import { mutation, settled, type Made } from './correcting';

@Resolver(() => OwnCompany)
export class OwnCompanyResolver {
  @Query(() => [OwnCompany], { complexity: listOf(10), description: 'The companies that you have named as your own.' })
  ownCompanies(@Ctx() { store }: Context): Promise<Named[]> {
    return ownCompanies(store);
  }

  @Mutation(
    () => Correction,
    mutation('Names all your own companies, for the contracts in the graph and for later ones.'),
  )
  setOwnCompanies(
    @Arg('names', () => [String], {
      description: "Each as a contract would spell it. One with no legal form, 'Acme', means every Acme.",
    })
    names: string[],
    @Ctx() context: Context,
  ): Made {
    return settled(context, setOwnCompanies(context.store, names));
  }

  @FieldResolver(() => [Party], {
    complexity: listOf(2),
    description: 'The parties that the name means. None if no contract spells it so.',
  })
  parties(@Root() { parties }: Named, @Ctx() { load }: Context): Promise<Node<'Party'>[]> {
    return load.many('Party', parties);
  }
}

@Resolver(() => Party)
export class PartySideResolver {
  @FieldResolver(() => Boolean, { description: 'It is one of your own companies.' })
  async isOurs(@Root() { id }: Node<'Party'>, @Ctx() { load, store }: Context): Promise<boolean> {
    return (
      await load.once('ours', async () => new Set((await ownCompanies(store)).flatMap(({ parties }) => parties)))
    ).has(id);
  }
}
