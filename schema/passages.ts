import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { ElementKind, ElementStatus, SentenceKind, Trend } from './enums';

export const SPAN_TEXT = { description: "Exactly the document's text from start to end." };

@ObjectType({ description: "A range of a document's text." })
export class Span {
  @Field(() => Int, { description: "Where it starts in its document's text, in UTF-16 units." })
  start!: number;

  @Field(() => Int, { description: 'Where it ends: the first unit after it.' })
  end!: number;

  @Field(() => String, SPAN_TEXT)
  text!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'The page that it starts on, counted from 1, where the source has pages.',
  })
  page!: number | null;
}

@ObjectType({ description: 'A sentence, heading or list item.' })
export class Sentence extends Span {
  @Field(() => ID, { description: 'The same on every run and store.' })
  id!: string;

  @Field(() => SentenceKind, {
    nullable: true,
    description: 'Null in a report, and where it has neither a likelihood nor an element.',
  })
  kind!: SentenceKind | null;

  @Field(() => Float, {
    nullable: true,
    description:
      'The mean-max similarity to the other contracts of its type, which the shipped model estimates where they are few. Null for what is not operative text.',
  })
  likelihood!: number | null;

  @Field(() => Float, {
    nullable: true,
    description:
      'What the rare list is ordered by, 0 to 1: how far it is a term that its type seldom has, or a startling one.',
  })
  rarity!: number | null;
}

@ObjectType({ description: 'A clause, sub-clause or schedule. Its range takes in its sub-clauses.' })
export class Clause extends Span {
  @Field(() => ID, { description: 'The same on every run and store.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'As a lawyer would cite it: 7.2(a), Article IV, Schedule 2.' })
  number!: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      "Its number, after the schedule, article or definition that the number does not show: 'Schedule 2, 3.1'.",
  })
  citation!: string | null;

  @Field(() => String, { nullable: true, description: 'Its heading, without its number.' })
  heading!: string | null;

  @Field(() => Float, { nullable: true, description: 'That of its rarest own sentence.' })
  rarity!: number | null;
}

@ObjectType({
  description:
    'A fact that a contract states, with the passage that states it. A correction without a quote has an empty one.',
})
export class Element extends Span {
  @Field(() => ElementKind, { description: 'What it states.' })
  kind!: ElementKind;

  @Field(() => String, { nullable: true, description: 'The normalised value. If it is null, `status` says why.' })
  value!: string | null;

  @Field(() => Float, {
    description: "The tagger's probability that the passage states it, 0 to 1. A correction has 1.",
  })
  confidence!: number;

  @Field(() => ElementStatus, { description: 'How it came by its value, or why it has none.' })
  status!: ElementStatus;

  @Field(() => String, {
    nullable: true,
    description: "A party's role in this contract, in lower case: licensor, employee.",
  })
  role!: string | null;

  @Field(() => String, { nullable: true, description: "What this contract calls a party: 'Company'." })
  definedName!: string | null;
}

@ObjectType({ description: 'A phrase that a report gives as a cause or an effect.' })
export class Mention extends Span {
  @Field(() => ID, { description: 'What `splitEvent` takes.' })
  id!: string;

  @Field(() => String, { description: 'Its words on one line, with a name in place of a pronoun.' })
  label!: string;

  @Field(() => Trend, { nullable: true, description: 'Its direction, if it is a rise or a fall.' })
  trend!: Trend | null;

  @Field(() => String, { nullable: true, description: "By how much, in the report's words: '12 pct', '$46 million'." })
  amount!: string | null;
}
