import { ArgsType, Field } from 'type-graphql';
import { CursorArgs, PageArgs } from './connections';
import { DateScalar } from './DateScalar';
import { ContractFilter } from './filters';
import { Counted, Grouping, KeyDateKind, Side, Summed } from './portfolioEnums';
import { ObligationFilter } from './portfolioFilters';

const OF_FAMILY =
  "Only those that pass. A family's provisions, term, law, role, salary and cap are as amended, and the rest is its master's.";

@ArgsType()
export class AsOfArgs {
  @Field(() => DateScalar, { nullable: true, description: 'A day. Today if left out.' })
  asOf?: string | null;
}

@ArgsType()
export class ProvisionArgs {
  @Field(() => [String], { nullable: true, description: 'Some of `provisionNames`, in any case. All if left out.' })
  names?: string[] | null;
}

@ArgsType()
class TemplateArgs extends PageArgs {
  @Field(() => Boolean, { nullable: true, description: 'Take in unfilled templates too.' })
  includeTemplates?: boolean | null;
}

@ArgsType()
class ScopeArgs extends TemplateArgs {
  @Field(() => Boolean, { nullable: true, description: 'Take in every copy of a contract, and not only one.' })
  includeDuplicates?: boolean | null;
}

@ArgsType()
export class FamilyArgs extends TemplateArgs {
  @Field(() => ContractFilter, { nullable: true, description: OF_FAMILY })
  where?: ContractFilter | null;
}

@ArgsType()
export class CalendarArgs extends FamilyArgs {
  @Field(() => DateScalar, { nullable: true, description: 'The first day, month or year. Today if left out.' })
  from?: string | null;

  @Field(() => DateScalar, { description: 'The last day, month or year.' })
  to!: string;

  @Field(() => KeyDateKind, { nullable: true, description: 'Only those of this kind.' })
  kind?: KeyDateKind | null;
}

@ArgsType()
export class AbsentArgs extends ScopeArgs {
  @Field(() => ContractFilter, { nullable: true, description: 'Only what the contracts that pass cite.' })
  where?: ContractFilter | null;

  @Field(() => Boolean, { nullable: true, description: 'Only masters, or only the others.' })
  isMaster?: boolean | null;
}

@ArgsType()
export class CountArgs extends ScopeArgs {
  @Field(() => Counted, { nullable: true, defaultValue: Counted.CONTRACTS, description: 'What to count.' })
  of?: Counted | null;

  @Field(() => [Grouping], { nullable: true, description: 'Up to three. With none, there is one group.' })
  by?: Grouping[] | null;

  @Field(() => Summed, { nullable: true, description: 'What to add up in each group.' })
  sum?: Summed | null;

  @Field(() => ContractFilter, { nullable: true, description: OF_FAMILY })
  where?: ContractFilter | null;
}

const WHERE = { nullable: true, description: 'Only those that pass.' };
const BINDS = { nullable: true, description: 'Only what binds this side. It needs `setOwnCompanies`.' };
const SUPERSEDED = {
  nullable: true,
  description: 'Take in those that an amendment or a restatement has replaced or deleted.',
};

@ArgsType()
export class OwnObligationArgs extends CursorArgs {
  @Field(() => ObligationFilter, WHERE)
  where?: ObligationFilter | null;

  @Field(() => Side, BINDS)
  binds?: Side | null;

  @Field(() => Boolean, SUPERSEDED)
  includeSuperseded?: boolean | null;
}

@ArgsType()
export class ObligationArgs extends ScopeArgs {
  @Field(() => ObligationFilter, WHERE)
  where?: ObligationFilter | null;

  @Field(() => ContractFilter, { nullable: true, description: 'Only in the contracts that pass.' })
  contracts?: ContractFilter | null;

  @Field(() => Side, BINDS)
  binds?: Side | null;

  @Field(() => Boolean, SUPERSEDED)
  includeSuperseded?: boolean | null;
}
