import { Field, Int, ObjectType } from 'type-graphql';
import { LineClass, PartKind } from './structureEnums';

@ObjectType({ description: "A range of a review's `text`, without its words." })
export class ReviewedRange {
  @Field(() => Int, { description: 'Where it starts, in UTF-16 units.' })
  start!: number;

  @Field(() => Int, { description: 'Where it ends: the first unit after it.' })
  end!: number;
}

@ObjectType({ description: 'A paragraph, heading or list item of a reviewed contract.' })
export class ReviewedLine extends ReviewedRange {
  @Field(() => LineClass, { description: 'What it is.' })
  class!: LineClass;

  @Field(() => Int, { nullable: true, description: 'The page that it starts on, where the source has pages.' })
  page!: number | null;
}

@ObjectType({ description: 'A main division of a reviewed contract.' })
export class ReviewedPart extends ReviewedRange {
  @Field(() => PartKind, { description: 'Which division it is.' })
  kind!: PartKind;

  @Field(() => String, { nullable: true, description: "A schedule's label." })
  number!: string | null;

  @Field(() => String, { nullable: true, description: "A schedule's name." })
  heading!: string | null;
}

@ObjectType({ description: 'A clause of a reviewed contract. Its range takes in its sub-clauses.' })
export class OutlinedClause extends ReviewedRange {
  @Field(() => String, { nullable: true, description: 'As `Clause.number`.' })
  number!: string | null;

  @Field(() => String, { nullable: true, description: 'As `Clause.citation`.' })
  citation!: string | null;

  @Field(() => String, { nullable: true, description: 'Its heading, without its number.' })
  heading!: string | null;
}

@ObjectType({ description: 'What a term means in a reviewed contract.' })
export class ReviewedDefinition extends ReviewedRange {
  @Field(() => String, { description: 'The term, without its quotation marks.' })
  term!: string;

  @Field(() => [ReviewedRange], { description: 'In reading order.' })
  uses!: ReviewedRange[];
}

@ObjectType({ description: "A reviewed contract's citation of its own clause or schedule." })
export class ReviewedReference extends ReviewedRange {
  @Field(() => ReviewedRange, { nullable: true, description: 'What it cites. Null if it points nowhere.' })
  target!: ReviewedRange | null;
}
