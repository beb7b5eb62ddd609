import sortBy from 'lodash/sortBy';
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { CurrentValue as Current } from '../corpus/families/CurrentValue';
import { not, present } from '../graph/filter';
import type { Node } from '../graph/model';
import { BadQuestion } from '../questions/BadQuestion';
import { linkContract } from '../questions/corrections/ofPortfolio';
import type { Page } from '../questions/pages';
import { families } from '../questions/portfolio/families';
import { FamilyConnection } from '../schema/connections';
import { Correction, Salary } from '../schema/contractFacts';
import { listOf, paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { CitedAgreement, Family } from '../schema/families';
import { FamilyArgs } from '../schema/portfolioArgs';
import { FamilyRole } from '../schema/portfolioEnums';
import { CurrentValue, Term } from '../schema/term';
import type { Context } from './Context';
import { mutation, settled, type Made } from './correcting';
import { salaryOf } from './salaryOf';
import { toFilter } from './toFilter';

@Resolver(() => Family)
export class FamilyResolver {
  @Query(() => FamilyConnection, {
    complexity: paged(),
    description: 'Families, by id. A contract with no relatives is a family of one.',
  })
  families(@Args(() => FamilyArgs) args: FamilyArgs, @Ctx() { store }: Context): Promise<Page<Node<'Family'>>> {
    return families(store, toFilter(args.where, 'Family'), args);
  }

  @Mutation(
    () => Correction,
    mutation("Puts a contract in another's family, or in none. Documents that follow it go with it."),
  )
  linkContract(
    @Arg('contract', () => ID, { description: "The contract's id." }) contract: string,
    @Arg('to', () => ID, {
      nullable: true,
      description: 'The contract that it follows. Null says that it follows none in the graph.',
    })
    to: string | null | undefined,
    @Arg('as', () => FamilyRole, { nullable: true, description: 'What it is. Unchanged if left out.' })
    role: FamilyRole | null | undefined,
    @Ctx() context: Context,
  ): Made {
    if (to === undefined) throw new BadQuestion('Give a contract in "to", or null to say that it follows none.');
    return settled(context, linkContract(context.store, contract, to, role));
  }

  @FieldResolver(() => Contract, { description: 'Its latest whole contract, or its first document if `masterAbsent`.' })
  master(@Root() { master }: Node<'Family'>, @Ctx() { load }: Context): Promise<Node<'Contract'>> {
    return load.one('Contract', master);
  }

  @FieldResolver(() => [Contract], {
    complexity: listOf(3),
    description: 'Its documents, in the order in which they take effect, and then their copies.',
  })
  async contracts(@Root() { id }: Node<'Family'>, @Ctx() { load }: Context): Promise<Node<'Contract'>[]> {
    return sortBy(await load.all('Contract', 'family', id), 'placeInFamily');
  }

  @FieldResolver(() => Term, { description: 'Its term.' })
  term(@Root() { term }: Node<'Family'>, @Ctx() { load }: Context): Promise<Node<'Term'>> {
    return load.one('Term', term);
  }

  @FieldResolver(() => [CurrentValue], {
    complexity: listOf(6),
    description: 'Its dates, term, law, role, salary and cap as they now stand, each with the document that set it.',
  })
  current(@Root() { current }: Node<'Family'>): Current[] {
    return JSON.parse(current) as Current[];
  }

  @FieldResolver(() => Salary, { nullable: true, description: 'Its base salary, as amended.' })
  salary(@Root() family: Node<'Family'>): Salary | null {
    return salaryOf(family);
  }

  @FieldResolver(() => [CitedAgreement], {
    complexity: listOf(2),
    description: 'The agreements that its documents cite and the graph lacks.',
  })
  async absentAgreements(@Root() family: Node<'Family'>, @Ctx() context: Context): Promise<Node<'CitedAgreement'>[]> {
    const originals = (await this.contracts(family, context)).filter(({ duplicateOf }) => !duplicateOf);
    return (
      await Promise.all(
        originals.map(({ id }) => context.load.all('CitedAgreement', 'contract', id, not(present('target')))),
      )
    ).flat();
  }
}

@Resolver(() => Contract)
export class ContractFamilyResolver {
  @FieldResolver(() => Family, { nullable: true, description: 'Null only until the ingest that adds it ends.' })
  family(@Root() { family }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'Family'> | undefined> {
    return load.maybe('Family', family);
  }

  @FieldResolver(() => Contract, {
    nullable: true,
    description: 'The document through which it is in its family. `linkBasis` says why.',
  })
  linkedTo(@Root() { linkedTo }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'Contract'> | undefined> {
    return load.maybe('Contract', linkedTo);
  }

  @FieldResolver(() => Contract, { nullable: true, description: 'The restatement that takes its place.' })
  supersededBy(
    @Root() { supersededBy }: Node<'Contract'>,
    @Ctx() { load }: Context,
  ): Promise<Node<'Contract'> | undefined> {
    return load.maybe('Contract', supersededBy);
  }
}
