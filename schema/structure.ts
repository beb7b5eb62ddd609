import { Field, ID, ObjectType } from 'type-graphql';
import { Span } from './passages';
import { LineClass, PartKind } from './structureEnums';

@ObjectType({
  description:
    'A paragraph, heading or list item, with its hard wrapping undone. One that page furniture cuts is two lines of the same class.',
})
export class Line extends Span {
  @Field(() => LineClass, { description: 'What it is.' })
  class!: LineClass;
}

@ObjectType({ description: 'A main division of a contract.' })
export class Part extends Span {
  @Field(() => ID, { description: 'The same on every run and store.' })
  id!: string;

  @Field(() => PartKind, { description: 'Which division it is.' })
  kind!: PartKind;

  @Field(() => String, { nullable: true, description: "A schedule's label: Schedule 2, Exhibit A." })
  number!: string | null;

  @Field(() => String, { nullable: true, description: "A schedule's name." })
  heading!: string | null;
}

@ObjectType({
  description: 'What a term means: a paragraph with its sub-items, or the sentence that gives the name.',
})
export class Definition extends Span {
  @Field(() => ID, { description: 'The same on every run and store.' })
  id!: string;

  @Field(() => String, { description: 'The term, without its quotation marks.' })
  term!: string;

  @Field(() => Boolean, { description: 'It names what was just said, as in: Acme, Inc. (the "Seller").' })
  inline!: boolean;
}

@ObjectType({ description: 'One use of a defined term.' })
export class TermUse extends Span {}

@ObjectType({
  description:
    "A contract's citation of its own clause or schedule. Those of statutes and other contracts are left out.",
})
export class CrossReference extends Span {}
