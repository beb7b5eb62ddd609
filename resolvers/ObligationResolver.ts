import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { and, eq, reachedFrom } from '../graph/filter';
import type { Node } from '../graph/model';
import type { Page } from '../questions/pages';
import { binding, obligations } from '../questions/portfolio/obligations';
import { obligationSummary, rangesIn } from '../questions/portfolio/obligationWords';
import { CollectionArgs, ObligationConnection } from '../schema/connections';
import { Party } from '../schema/contractGroups';
import { listOf, paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Family } from '../schema/families';
import { Obligation } from '../schema/obligations';
import { Clause, Sentence, Span, SPAN_TEXT } from '../schema/passages';
import { ObligationArgs, OwnObligationArgs } from '../schema/portfolioArgs';
import type { Context } from './Context';
import { obligationTest } from './portfolioTests';
import { toFilter } from './toFilter';

type Binding = Node<'Obligation'>;
type Listed = Promise<Page<Binding>>;

function spansOf(
  obligation: Binding,
  part: 'action' | 'deadline' | 'conditions' | 'consequence',
  { load }: Context,
): Promise<Span[]> {
  return load.quoted(obligation.contract, rangesIn(obligation[part]));
}

@Resolver(() => Obligation)
export class ObligationResolver {
  @Query(() => ObligationConnection, {
    complexity: paged(),
    description: 'Who must, must not or may do what, by contract and then in reading order.',
  })
  obligations(@Args(() => ObligationArgs) args: ObligationArgs, @Ctx() { store }: Context): Listed {
    return obligations(store, obligationTest(args.where), toFilter(args.contracts), args);
  }

  @FieldResolver(() => String, SPAN_TEXT)
  text(@Root() obligation: Binding, @Ctx() { load }: Context): Promise<string> {
    return load.textOf(obligation);
  }

  @FieldResolver(() => String, {
    description:
      "Its subject, modal and act on one line, in the contract's words. An item of a list has its lead-in's.",
  })
  async summary(@Root() obligation: Binding, @Ctx() { load }: Context): Promise<string> {
    return obligationSummary(obligation, await load.quoter(obligation.contract));
  }

  @FieldResolver(() => Span, {
    description: 'What is to be done, or not done. In the passive, it is the whole clause.',
  })
  async action(@Root() obligation: Binding, @Ctx() context: Context): Promise<Span | undefined> {
    return (await spansOf(obligation, 'action', context))[0];
  }

  @FieldResolver(() => Span, { nullable: true, description: 'By when.' })
  async deadline(@Root() obligation: Binding, @Ctx() context: Context): Promise<Span | undefined> {
    return (await spansOf(obligation, 'deadline', context))[0];
  }

  @FieldResolver(() => [Span], { description: "Its conditions and exceptions, with those of its list's lead-in." })
  conditions(@Root() obligation: Binding, @Ctx() context: Context): Promise<Span[]> {
    return spansOf(obligation, 'conditions', context);
  }

  @FieldResolver(() => Span, { nullable: true, description: 'What its clause says follows from failing.' })
  async consequence(@Root() obligation: Binding, @Ctx() context: Context): Promise<Span | undefined> {
    return (await spansOf(obligation, 'consequence', context))[0];
  }

  @FieldResolver(() => Party, {
    nullable: true,
    description: 'The party that it binds. Null where it binds every party, or someone who was not found as one.',
  })
  async party(@Root() { obligor }: Binding, @Ctx() { load }: Context): Promise<Node<'Party'> | undefined> {
    return load.maybe('Party', (await load.maybe('Element', obligor))?.party ?? null);
  }

  @FieldResolver(() => Clause, { description: 'The innermost clause that it is in.' })
  clause(@Root() { clause }: Binding, @Ctx() { load }: Context): Promise<Node<'Clause'>> {
    return load.one('Clause', clause);
  }

  @FieldResolver(() => Sentence, { description: 'The sentence or item that it starts in.' })
  sentence(@Root() { sentence }: Binding, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => Contract, { description: 'The contract that it is in.' })
  contract(@Root() { contract }: Binding, @Ctx() { load }: Context): Promise<Node<'Contract'>> {
    return load.one('Contract', contract);
  }
}

@Resolver(() => Contract)
export class ContractObligationsResolver {
  @FieldResolver(() => ObligationConnection, { complexity: paged(), description: 'Its obligations, in reading order.' })
  obligations(
    @Root() { id }: Node<'Contract'>,
    @Args(() => OwnObligationArgs) args: OwnObligationArgs,
    @Ctx() { store }: Context,
  ): Listed {
    return obligations(store, obligationTest(args.where), eq('id', id), {
      ...args,
      includeTemplates: true,
      includeDuplicates: true,
    });
  }
}

@Resolver(() => Family)
export class FamilyObligationsResolver {
  @FieldResolver(() => ObligationConnection, { complexity: paged(), description: "Its documents' obligations." })
  obligations(
    @Root() { id }: Node<'Family'>,
    @Args(() => OwnObligationArgs) args: OwnObligationArgs,
    @Ctx() { store }: Context,
  ): Listed {
    return obligations(store, obligationTest(args.where), eq('family', id), { ...args, includeTemplates: true });
  }
}

@Resolver(() => Party)
export class PartyObligationsResolver {
  @FieldResolver(() => ObligationConnection, {
    complexity: paged(),
    description: 'What binds it, alone or as one of every party.',
  })
  obligations(
    @Root() { id }: Node<'Party'>,
    @Args(() => OwnObligationArgs) args: OwnObligationArgs,
    @Args(() => CollectionArgs) { collection }: CollectionArgs,
    @Ctx() { store }: Context,
  ): Listed {
    const named = eq('party', id);
    const contracts = reachedFrom('Element', 'contract', named);
    return obligations(store, and(obligationTest(args.where, contracts), binding(named)), contracts, {
      ...args,
      collection,
    });
  }
}

@Resolver(() => Clause)
export class ClauseObligationsResolver {
  @FieldResolver(() => [Obligation], {
    complexity: listOf(2),
    description: "Its own obligations, without its sub-clauses'.",
  })
  obligations(@Root() { id }: Node<'Clause'>, @Ctx() { load }: Context): Promise<Binding[]> {
    return load.all('Obligation', 'clause', id);
  }
}
