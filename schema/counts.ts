import { Field, Float, Int, ObjectType } from 'type-graphql';
import { DateScalar } from './DateScalar';

@ObjectType({ description: 'The total of the amounts that have one currency and one period.' })
class Sum {
  @Field(() => String, { description: 'An ISO 4217 code.' })
  currency!: string;

  @Field(() => String, { nullable: true, description: "A salary's period." })
  per!: string | null;

  @Field(() => Float, { description: 'The total.' })
  total!: number;

  @Field(() => Int, { description: 'How many amounts are in it.' })
  count!: number;
}

const key = (grouping: string): { nullable: true; description: string } => ({
  nullable: true,
  description: `With ${grouping}. Null in the group of those for which it is unknown.`,
});

@ObjectType({ description: 'The contracts or families that share some values.' })
export class Group {
  @Field(() => String, key('TYPE'))
  contractType!: string | null;

  @Field(() => String, key('LAW'))
  governingLaw!: string | null;

  @Field(() => String, { nullable: true, description: 'With CATEGORY: one of `provisionNames`.' })
  category!: string | null;

  @Field(() => String, key('COLLECTION'))
  collection!: string | null;

  @Field(() => DateScalar, key('AGREEMENT_MONTH'))
  agreementMonth!: string | null;

  @Field(() => DateScalar, key('EFFECTIVE_MONTH'))
  effectiveMonth!: string | null;

  @Field(() => DateScalar, key('END_MONTH'))
  endMonth!: string | null;

  @Field(() => Int, { description: 'How many are in it. With CATEGORY, those that have the provision.' })
  count!: number;

  @Field(() => Int, { description: 'With CATEGORY, how many more may have it. They are in no sum.' })
  unsureCount!: number;

  @Field(() => [Sum], { description: 'With `sum`: one total for each currency and period.' })
  sums!: Sum[];

  @Field(() => Int, {
    description:
      'With `sum`, how many of `count` are in no total, for want of an amount, a currency or a period. Without it, how many have an unknown key.',
  })
  unknownCount!: number;
}
