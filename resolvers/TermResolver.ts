import { Args, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { statedIn } from '../corpus/families/amended';
import type { CurrentValue as Current } from '../corpus/families/CurrentValue';
import { periodAt } from '../corpus/term/termDates';
import { RENEWING, termOf } from '../corpus/term/termOf';
import type { Node } from '../graph/model';
import { calendar, type KeyDate as Dated } from '../questions/portfolio/calendar';
import { dayOf, statusOn } from '../questions/portfolio/status';
import { KeyDateConnection } from '../schema/connections';
import { listOf, paged } from '../schema/cost';
import { DateScalar } from '../schema/DateScalar';
import { Contract } from '../schema/documents';
import { Family } from '../schema/families';
import { Sentence } from '../schema/passages';
import { AsOfArgs, CalendarArgs } from '../schema/portfolioArgs';
import { TermStatus } from '../schema/portfolioEnums';
import { CurrentValue, KeyDate, Term } from '../schema/term';
import type { Context } from './Context';
import { toFilter } from './toFilter';

const date = (description: string): object => ({ nullable: true, description });

@Resolver(() => Term)
export class TermResolver {
  @FieldResolver(() => Boolean, { description: 'It renews automatically, or one party has an option to renew it.' })
  renews(@Root() { renewal }: Node<'Term'>): boolean {
    return RENEWING.some((kind) => kind === renewal);
  }

  @FieldResolver(() => TermStatus, { description: 'Where it stands on a day.' })
  status(@Root() term: Node<'Term'>, @Args(() => AsOfArgs) { asOf }: AsOfArgs): TermStatus {
    return statusOn(term, dayOf(asOf));
  }

  @FieldResolver(
    () => DateScalar,
    date(
      'The end of the period that is running, counting automatic renewals. Null if it is over, has no end or is not known.',
    ),
  )
  nextExpiry(@Root() term: Node<'Term'>, @Args(() => AsOfArgs) { asOf }: AsOfArgs): string | undefined {
    return periodAt(term, dayOf(asOf))?.expiry;
  }

  @FieldResolver(() => DateScalar, date('The last day for notice about `nextExpiry`. It may have passed.'))
  lastNoticeDay(@Root() term: Node<'Term'>, @Args(() => AsOfArgs) { asOf }: AsOfArgs): string | null | undefined {
    return periodAt(term, dayOf(asOf))?.noticeDay;
  }

  @FieldResolver(() => DateScalar, date('The first last day for notice that has not passed.'))
  nextNoticeDay(@Root() term: Node<'Term'>, @Args(() => AsOfArgs) { asOf }: AsOfArgs): string | null | undefined {
    return periodAt(term, dayOf(asOf), 'noticeDay')?.noticeDay;
  }

  @FieldResolver(() => [CurrentValue], {
    complexity: listOf(4),
    description: 'The values that its dates are worked out from, with their passages.',
  })
  sources(@Root() { sources }: Node<'Term'>): Current[] {
    return JSON.parse(sources) as Current[];
  }
}

@Resolver(() => CurrentValue)
export class CurrentValueResolver {
  @FieldResolver(() => [Sentence], {
    complexity: listOf(1),
    description: 'The sentences that it comes from, earliest first.',
  })
  passages(@Root() { sentences }: Current, @Ctx() { load }: Context): Promise<Node<'Sentence'>[]> {
    return load.many('Sentence', sentences);
  }

  @FieldResolver(() => Contract, { nullable: true, description: 'The document that last set it.' })
  contract(@Root() { contract }: Current, @Ctx() { load }: Context): Promise<Node<'Contract'> | undefined> {
    return load.maybe('Contract', contract);
  }
}

@Resolver(() => Contract)
export class ContractTermResolver {
  @FieldResolver(() => Term, { description: "Its family's term, unless it is a schedule that has its own." })
  async term(@Root() { id, term }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'Term'>> {
    // It has no family until its ingest ends.
    return (await load.maybe('Term', term)) ?? termOf(id, statedIn(await load.all('Element', 'contract', id)));
  }
}

@Resolver(() => KeyDate)
export class CalendarResolver {
  @Query(() => KeyDateConnection, {
    complexity: paged(1000),
    description: "What expires in a span of time and when notice is due, by date: each family's first of each kind.",
  })
  calendar(@Args(() => CalendarArgs) args: CalendarArgs, @Ctx() { store }: Context): ReturnType<typeof calendar> {
    return calendar(store, toFilter(args.where, 'Family'), args);
  }

  @FieldResolver(() => Contract, { description: 'The master, or the schedule that has this term.' })
  contract(@Root() { term }: Dated, @Ctx() { load }: Context): Promise<Node<'Contract'>> {
    return load.one('Contract', term.contract);
  }

  @FieldResolver(() => Family, { nullable: true, description: "That contract's family." })
  async family(@Root() dated: Dated, @Ctx() context: Context): Promise<Node<'Family'> | undefined> {
    return context.load.maybe('Family', (await this.contract(dated, context)).family);
  }
}

@Resolver(() => KeyDateConnection)
export class CalendarPageResolver {
  @FieldResolver(() => Int, {
    description: 'How many terms have an end that is not known, and so could belong in the list.',
  })
  unknownCount(@Root() page: Awaited<ReturnType<typeof calendar>>): Promise<number> {
    return page.unknown();
  }

  @FieldResolver(() => Int, {
    description: 'How many terms renew automatically with a notice period that is not known.',
  })
  unknownNoticeCount(@Root() page: Awaited<ReturnType<typeof calendar>>): Promise<number> {
    return page.noticeUnknown();
  }
}
