import { Field, ID, Int, ObjectType, Float } from 'type-graphql';

@ObjectType({ description: 'A kind of contract. Its contracts are the peers that each is scored against.' })
export class ContractType {
  @Field(() => Float, {
    nullable: true,
    description: 'The likelihood below which a sentence is RARE. Null if its scores have no knee.',
  })
  knee!: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'How many of its full contracts the scores are measured against: 128 at most.',
  })
  panelSize!: number | null;
}

@ObjectType({ description: 'A person or organisation, shared by the contracts that name it.' })
export class Party {
  @Field(() => ID, {
    description: 'The same on every run and store. It may change when a fuller name or a namesake is ingested.',
  })
  id!: string;

  @Field(() => String, { description: 'One of its spellings.' })
  name!: string;

  @Field(() => [String], { description: 'Its other spellings.' })
  aliases!: string[];

  @Field(() => Boolean, { description: 'It is a person, and not an organisation.' })
  isPerson!: boolean;

  @Field(() => String, { nullable: true, description: 'Where it was formed, if its contracts say and agree.' })
  incorporatedIn!: string | null;
}
