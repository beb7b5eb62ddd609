import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { DateScalar } from './DateScalar';
import { Span } from './passages';
import { AlterationKind, CapBasis, Doubt, Presence } from './portfolioEnums';

@ObjectType({ description: 'A contract with its amendments, restatements, schedules, terminations and copies.' })
export class Family {
  @Field(() => ID, { description: "Its master's id." })
  id!: string;

  @Field(() => Boolean, { description: 'It has no whole contract, only documents that follow one.' })
  masterAbsent!: boolean;

  @Field(() => Int, { description: 'How many documents it has. Copies count once.' })
  documentCount!: number;

  @Field(() => String, { nullable: true, description: 'Its governing law, as amended.' })
  governingLaw!: string | null;

  @Field(() => String, { nullable: true, description: 'The job that it is about, as amended.' })
  role!: string | null;
}

@ObjectType({ description: 'The words in which a contract cites another.' })
export class CitedAgreement extends Span {
  @Field(() => String, { description: "The other's title, as cited." })
  title!: string;

  @Field(() => DateScalar, {
    nullable: true,
    description: "The other's date, as cited. Only a master is kept without one.",
  })
  date!: string | null;

  @Field(() => Boolean, { description: 'It is what the citing document amends, replaces, belongs to or ends.' })
  isMaster!: boolean;
}

@ObjectType({ description: "An amendment's instruction about a clause, with any new wording." })
export class Alteration extends Span {
  @Field(() => AlterationKind, { description: 'What it does.' })
  kind!: AlterationKind;

  @Field(() => String, { description: "The clause, in the amendment's words: 'Section 4.2'." })
  cites!: string;
}

@ObjectType({ description: 'Whether a contract or a family has one kind of clause.' })
export class Provision {
  @Field(() => String, { description: 'One of `provisionNames`.' })
  name!: string;

  @Field(() => Presence, { description: 'The answer.' })
  presence!: Presence;

  @Field(() => Doubt, { nullable: true, description: 'Set where it is UNSURE.' })
  doubt!: Doubt | null;

  @Field(() => Float, {
    nullable: true,
    description:
      'The chance that the text which could be read has it. Null where it lacks it, and 0 where nothing points to it.',
  })
  confidence!: number | null;
}

@ObjectType({ description: 'A money cap on liability. An exclusion of indirect loss is not one.' })
export class LiabilityCap {
  @Field(() => CapBasis, { description: 'How it is set.' })
  basis!: CapBasis;

  @Field(() => Float, { nullable: true, description: 'Its sum. It is the whole cap only where the basis is FIXED.' })
  amount!: number | null;

  @Field(() => String, { nullable: true, description: 'An ISO 4217 code. Null where the contract leaves it in doubt.' })
  currency!: string | null;
}
