import { Field, ID, ObjectType } from 'type-graphql';
import { DateScalar } from './DateScalar';
import { Span } from './passages';
import { Modality } from './portfolioEnums';

@ObjectType({
  description: 'What somebody must, must not or may do. Its range is the sentence or the item that says so.',
})
export class Obligation extends Span {
  @Field(() => ID, { description: 'The same on every run and store.' })
  id!: string;

  @Field(() => String, { description: "Who, in the contract's words: 'the Supplier', 'Neither party'." })
  subject!: string;

  @Field(() => Boolean, {
    description: "It is on each party, or on whichever comes to hold a role such as 'the Indemnifying Party'.",
  })
  everyParty!: boolean;

  @Field(() => Modality, { description: 'Must, must not or may.' })
  modality!: Modality;

  @Field(() => String, {
    nullable: true,
    description: 'The time allowed, in ISO 8601, where the deadline counts calendar time from an event.',
  })
  within!: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'The deadline, where it is a date.' })
  dueOn!: string | null;
}

@ObjectType({ description: 'A company that the user has named as their own.' })
export class OwnCompany {
  @Field(() => String, { description: 'As it was given.' })
  name!: string;
}
