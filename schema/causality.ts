import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { listOf } from './cost';
import { DateScalar } from './DateScalar';
import { RelationKind, Stance, Trend } from './enums';

@ObjectType({ description: "A report's claim that one thing bears on another, in one sentence or two." })
export class CausalRelation {
  @Field(() => ID, { description: 'The same on every run and store.' })
  id!: string;

  @Field(() => RelationKind, { description: 'How the cause bears on the effect.' })
  kind!: RelationKind;

  @Field(() => Stance, { description: 'Whether the report asserts it, hedges it or denies it.' })
  stance!: Stance;

  @Field(() => String, {
    nullable: true,
    description: "Who is reported as saying it, or a filing's issuer. Null where the report itself says it.",
  })
  attributedTo!: string | null;

  @Field(() => Float, { description: "The model's confidence in the relation, its spans, kind and stance, 0 to 1." })
  confidence!: number;
}

@ObjectType({ description: 'One real happening, however many reports mention it.' })
export class Event {
  @Field(() => ID, { description: 'It may change as reports are added. An earlier id still finds the event.' })
  id!: string;

  @Field(() => String, { description: 'Its most typical mention, with a name in place of a pronoun.' })
  label!: string;

  @Field(() => Boolean, {
    description: 'It is told as fact, not as a goal, a forecast, a condition or something averted.',
  })
  happened!: boolean;

  @Field(() => DateScalar, {
    nullable: true,
    description: 'It did not begin before this. Null if no report says when.',
  })
  earliest!: string | null;

  @Field(() => DateScalar, {
    nullable: true,
    description: 'It had begun by this: the date that a report gives it, else that of its first report.',
  })
  latest!: string | null;

  @Field(() => Trend, { nullable: true, description: 'Its direction, if it is a rise or a fall.' })
  trend!: Trend | null;

  @Field(() => String, { nullable: true, description: "By how much, in its most typical mention's words: '12 pct'." })
  amount!: string | null;

  @Field(() => Int, { description: 'Its mentions. Copies of a report count once.' })
  mentionCount!: number;

  @Field(() => Int, { description: 'The reports that mention it. Copies count once.' })
  reportCount!: number;
}

@ObjectType({ description: 'An organisation, person or place that takes part in an event.' })
export class Participant {
  @Field(() => String, { description: 'The fullest name that its report gives it. A country has its usual name.' })
  name!: string;
}

@ObjectType({ description: 'All that the reports say of one event bearing on another in one way.' })
export class CausalLink {
  @Field(() => Event, { description: 'The earlier event, or the goal or condition.' })
  cause!: Event;

  @Field(() => Event, { description: 'The event that it led to, or worked against.' })
  effect!: Event;

  @Field(() => RelationKind, { description: 'How the cause bears on the effect.' })
  kind!: RelationKind;

  @Field(() => Stance, { description: 'The firmest that any report takes, of the stances that were asked for.' })
  stance!: Stance;

  @Field(() => [CausalRelation], { complexity: listOf(1), description: 'The relations that deny it, surest first.' })
  denials!: CausalRelation[];

  @Field(() => Float, {
    description: "The chance that at least one source was read rightly, from its relations' confidences.",
  })
  confidence!: number;
}

@ObjectType({ description: 'A report with its copies and reprints, and all that one publisher has from one speaker.' })
export class CausalSource {
  @Field(() => [CausalRelation], { complexity: listOf(2), description: 'What it says of the link, surest first.' })
  evidence!: CausalRelation[];
}

@ObjectType({ description: "Where a chain takes one link's effect for the next one's cause." })
export class CausalJoin {
  @Field(() => Event, { description: 'The event that the two links share.' })
  event!: Event;

  @Field(() => Float, { description: 'The chance that the two phrases mean one happening.' })
  confidence!: number;
}

@ObjectType({ description: 'Links run from first cause to last effect, whichever way the search went.' })
export class CausalChain {
  @Field(() => [CausalLink], { complexity: listOf(3), description: "Each link's effect is the next one's cause." })
  links!: CausalLink[];

  @Field(() => [CausalJoin], { complexity: listOf(2), description: 'One between each two links.' })
  joins!: CausalJoin[];

  @Field(() => Float, { description: "The product of its links' and its joins' confidences." })
  confidence!: number;
}

@ObjectType({ description: 'One sort of cause or effect, such as higher fuel costs, whenever it happened.' })
export class CausalFactor {
  @Field(() => String, { description: 'That of its surest event.' })
  label!: string;

  @Field(() => [CausalLink], { complexity: listOf(3), description: 'Its links with the subject, surest first.' })
  links!: CausalLink[];

  @Field(() => Int, { description: 'The independent sources of all its links together.' })
  independentSources!: number;
}
