import { Field, Float, InputType } from 'type-graphql';
import { DateScalar } from './DateScalar';

@InputType({ description: 'Tests of a text, all of which must hold. A null value passes none but `isNull`.' })
export class StringFilter {
  @Field(() => String, { nullable: true, description: 'It is exactly this.' })
  eq?: string | null;

  @Field(() => [String], { nullable: true, description: 'It is exactly one of these.' })
  in?: string[] | null;

  @Field(() => String, { nullable: true, description: 'It holds this, in any case.' })
  contains?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'It has no value, or has one.' })
  isNull?: boolean | null;
}

@InputType({ description: 'Tests of a date, all of which must hold. A month or year stands for all its days.' })
export class DateFilter {
  @Field(() => DateScalar, { nullable: true, description: 'On or within this.' })
  eq?: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'On or after this.' })
  gte?: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'On or before this.' })
  lte?: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'Wholly after this.' })
  gt?: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'Wholly before this.' })
  lt?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'It has no value, or has one.' })
  isNull?: boolean | null;
}

@InputType({ description: 'Tests of a number, all of which must hold.' })
export class NumberFilter {
  @Field(() => Float, { nullable: true, description: 'It is exactly this.' })
  eq?: number | null;

  @Field(() => Float, { nullable: true, description: 'It is more than this.' })
  gt?: number | null;

  @Field(() => Float, { nullable: true, description: 'It is at least this.' })
  gte?: number | null;

  @Field(() => Float, { nullable: true, description: 'It is less than this.' })
  lt?: number | null;

  @Field(() => Float, { nullable: true, description: 'It is at most this.' })
  lte?: number | null;

  @Field(() => Boolean, { nullable: true, description: 'It has no value, or has one.' })
  isNull?: boolean | null;
}
