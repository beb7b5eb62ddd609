import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { statedIn } from '../corpus/families/amended';
import type { CurrentValue } from '../corpus/families/CurrentValue';
import type { Cap } from '../corpus/facts/Findings';
import type { Node } from '../graph/model';
import { PROVISION_NAMES } from '../graph/portfolioVocabulary';
import { setProvision } from '../questions/corrections/ofPortfolio';
import { holdings, type Holding } from '../questions/portfolio/provisions';
import { Correction } from '../schema/contractFacts';
import { listOf, PROVISIONS_COST } from '../schema/cost';
import { Contract } from '../schema/documents';
import { ElementKind } from '../schema/enums';
import { Family, LiabilityCap, Provision } from '../schema/families';
import { Sentence, Span } from '../schema/passages';
import { ProvisionArgs } from '../schema/portfolioArgs';
import type { Context } from './Context';
import { mutation, settled, type Made } from './correcting';

type Capped = Cap & Pick<CurrentValue, 'sentences'>;

function capIn(values: Iterable<CurrentValue>): Capped | null {
  const found = [...values].find(({ kind }) => kind === ElementKind.LIABILITY_CAP);
  return found?.cap ? { ...found.cap, sentences: found.sentences } : null;
}

@Resolver(() => Provision)
export class ProvisionResolver {
  @Query(() => [String], {
    description: 'What a contract may have or lack: `categoryNames`, Money Cap and Indirect Loss Exclusion.',
  })
  provisionNames(): readonly string[] {
    return PROVISION_NAMES;
  }

  @Mutation(() => Correction, mutation('Says that a contract has a provision, or lacks it.'))
  setProvision(
    @Arg('contract', () => ID, { description: "The contract's id." }) contract: string,
    @Arg('name', () => String, { description: 'One of `provisionNames`.' }) name: string,
    @Arg('has', () => Boolean, { description: 'False for lacks.' }) has: boolean,
    @Arg('quote', () => String, { nullable: true, description: "The contract's words that show it." })
    quote: string | null | undefined,
    @Ctx() context: Context,
  ): Made {
    return settled(context, setProvision(context.store, contract, name, has, quote ?? null));
  }

  @FieldResolver(() => [Sentence], {
    complexity: listOf(2),
    description: 'The sentences that show it, surest first. Where it is UNSURE, any that are worth reading.',
  })
  passages(@Root() { sentences }: Holding, @Ctx() { load }: Context): Promise<Node<'Sentence'>[]> {
    return load.many('Sentence', sentences);
  }
}

@Resolver(() => LiabilityCap)
export class LiabilityCapResolver {
  @FieldResolver(() => [Sentence], {
    complexity: listOf(1),
    description: 'The sentence that sets it, and any that change its sum.',
  })
  passages(@Root() { sentences }: Capped, @Ctx() { load }: Context): Promise<Node<'Sentence'>[]> {
    return load.many('Sentence', sentences);
  }

  @FieldResolver(() => [Span], {
    complexity: listOf(2),
    description: 'What it does not apply to. In a family, these may be in an earlier document than the cap.',
  })
  async exceptions(@Root() { exceptions }: Capped, @Ctx() { load }: Context): Promise<Span[]> {
    return (await Promise.all(exceptions.map((each) => load.quoted(each.contract!, [each])))).flat();
  }
}

@Resolver(() => Contract)
export class ContractProvisionsResolver {
  @FieldResolver(() => [Provision], {
    complexity: PROVISIONS_COST,
    description: 'What this document has, lacks and may have, whatever was later amended.',
  })
  async provisions(
    @Root() { id }: Node<'Contract'>,
    @Args(() => ProvisionArgs) { names }: ProvisionArgs,
    @Ctx() { load }: Context,
  ): Promise<Holding[]> {
    return holdings(await load.all('Provision', 'contract', id), names);
  }

  @FieldResolver(() => LiabilityCap, {
    nullable: true,
    description:
      'The money cap that this document sets. Null is no proof that there is none: ask for the provision Money Cap.',
  })
  async liabilityCap(@Root() { id }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Capped | null> {
    return capIn(statedIn(await load.all('Element', 'contract', id)).values());
  }
}

@Resolver(() => Family)
export class FamilyProvisionsResolver {
  @FieldResolver(() => [Provision], {
    complexity: PROVISIONS_COST,
    description: 'What it has, lacks and may have, as amended and with its schedules.',
  })
  async provisions(
    @Root() { id }: Node<'Family'>,
    @Args(() => ProvisionArgs) { names }: ProvisionArgs,
    @Ctx() { load }: Context,
  ): Promise<Holding[]> {
    return holdings(await load.all('Provision', 'family', id), names);
  }

  @FieldResolver(() => LiabilityCap, { nullable: true, description: 'Its money cap, as amended.' })
  liabilityCap(@Root() { current }: Node<'Family'>): Capped | null {
    return capIn(JSON.parse(current) as CurrentValue[]);
  }
}
