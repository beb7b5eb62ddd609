import { Field, Float, ID, InputType, ObjectType } from 'type-graphql';
import { CorrectionKind, ElementKind } from './enums';

@ObjectType({ description: 'A base salary or wage.' })
export class Salary {
  @Field(() => Float, { description: 'What is paid for one period.' })
  amount!: number;

  @Field(() => String, { nullable: true, description: 'An ISO 4217 code. Null where the contract leaves it in doubt.' })
  currency!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'year, quarter, month, half-month, fortnight, week, day or hour. Null if it is not said.',
  })
  per!: string | null;

  @Field(() => Float, { nullable: true, description: 'The amount for a year. Null for a daily or hourly rate.' })
  yearly!: number | null;
}

@ObjectType({ description: 'A kind of clause that a sentence may be.' })
export class Category {
  @Field(() => String, { description: 'One of `categoryNames`.' })
  name!: string;

  @Field(() => Float, { description: 'The chance that the sentence is of this category, 0.01 to 1.' })
  confidence!: number;
}

@ObjectType({
  description: 'What a user said in place of what the models found. It outlives new content and new models.',
})
export class Correction {
  @Field(() => ID, { description: 'What `undoCorrection` takes.' })
  id!: string;

  @Field(() => CorrectionKind, { description: 'What it corrects.' })
  kind!: CorrectionKind;

  @Field(() => String, { description: 'When it was made, in ISO 8601 and UTC.' })
  made!: string;

  @Field(() => ElementKind, { nullable: true, description: 'The kind of element that it sets.' })
  element?: ElementKind;
}

@InputType({ description: 'A party to a contract. What is left out of one that was already found stays as it was.' })
export class PartyInput {
  @Field(() => String, { description: 'Its name, best as the contract spells it.' })
  name!: string;

  @Field(() => Boolean, { nullable: true, description: 'It is a person. A new party is otherwise an organisation.' })
  isPerson?: boolean | null;

  @Field(() => String, { nullable: true, description: 'Its role, such as supplier.' })
  role?: string | null;

  @Field(() => String, { nullable: true, description: 'What the contract calls it.' })
  definedName?: string | null;

  @Field(() => String, { nullable: true, description: 'Where it was formed, which tells it from a namesake.' })
  incorporatedIn?: string | null;
}
