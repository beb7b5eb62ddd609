import { Field, Int, ObjectType } from 'type-graphql';
import { DateScalar } from './DateScalar';
import { ElementKind, ElementStatus } from './enums';
import { KeyDateKind, RenewalKind } from './portfolioEnums';

@ObjectType({ description: "A value as a family's documents leave it." })
export class CurrentValue {
  @Field(() => ElementKind, { description: 'What it states.' })
  kind!: ElementKind;

  @Field(() => String, { nullable: true, description: "As an element's. If it is null, `status` says why." })
  value!: string | null;

  @Field(() => ElementStatus, { description: 'How it came by its value, or why it has none.' })
  status!: ElementStatus;
}

@ObjectType({
  description:
    'How long a contract lasts, with all its amendments and any termination. Lengths are in ISO 8601: P12M, P90D.',
})
export class Term {
  @Field(() => DateScalar, { nullable: true, description: 'When it starts.' })
  startsOn!: string | null;

  @Field(() => DateScalar, {
    nullable: true,
    description: 'The end of the first term, or of the last extension that an amendment gives.',
  })
  endsOn!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The length of the first term, even where its start is not known.',
  })
  length!: string | null;

  @Field(() => Boolean, {
    description: 'It says that it has no end, or runs until it is terminated. False where that is not known.',
  })
  perpetual!: boolean;

  @Field(() => RenewalKind, {
    nullable: true,
    description: 'How it goes on after the first term. Null if it does not say.',
  })
  renewal!: RenewalKind | null;

  @Field(() => String, {
    nullable: true,
    description: 'The length of one renewal. Null if it is not given, or the contract goes on with no periods.',
  })
  renewalLength!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The length of the first renewal, where it is unlike the others.',
  })
  firstRenewalLength!: string | null;

  @Field(() => Int, { nullable: true, description: 'How many renewals there may be. Null where there is no limit.' })
  renewalTimes!: number | null;

  @Field(() => Boolean, {
    description: 'Each anniversary of the start adds a renewal, however much of the term is left.',
  })
  rolling!: boolean;

  @Field(() => String, { nullable: true, description: 'How long before a renewal notice must be given.' })
  noticePeriod!: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'When a termination in its family ends it.' })
  terminatedOn!: string | null;
}

@ObjectType({ description: 'An expiry, or a last day for notice.' })
export class KeyDate {
  @Field(() => KeyDateKind, { description: 'What falls on it.' })
  kind!: KeyDateKind;

  @Field(() => DateScalar, { description: 'The day.' })
  date!: string;

  @Field(() => DateScalar, { description: 'The end of the period that it is about.' })
  expiry!: string;

  @Field(() => Boolean, { description: 'The contract then renews, unless somebody acts.' })
  renews!: boolean;

  @Field(() => Term, { description: 'The term, with the passages that the day comes from.' })
  term!: Term;
}
