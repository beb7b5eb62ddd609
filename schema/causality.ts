import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { listOf } from './cost';

@ObjectType({ description: "One sentence's claim that one thing caused another." })
export class CausalRelation {
  @Field(() => ID, { description: 'The same on every run and store.' })
  id!: string;

  @Field(() => Float, { description: "The model's confidence that there is a relation, and in its spans, 0 to 1." })
  confidence!: number;
}

@ObjectType({ description: 'One real happening, however many reports mention it.' })
export class Event {
  @Field(() => ID, { description: 'It may change as reports are added. An earlier id still finds the event.' })
  id!: string;

  @Field(() => String, { description: 'The words of its most typical mention.' })
  label!: string;

  @Field(() => Int, { description: 'Its mentions. Copies of a report count once.' })
  mentionCount!: number;

  @Field(() => Int, { description: 'The reports that mention it. Copies count once.' })
  reportCount!: number;
}

@ObjectType({ description: 'All that the reports say of one event causing another.' })
export class CausalLink {
  @Field(() => [CausalRelation], { complexity: listOf(3), description: 'The relations that state it, surest first.' })
  evidence!: CausalRelation[];

  @Field(() => Int, { description: 'The reports that state it. Copies count once.' })
  independentSources!: number;

  @Field(() => Float, {
    description: "The chance that at least one source was read rightly, from its relations' confidences.",
  })
  confidence!: number;
}

@ObjectType({ description: 'Links run from first cause to last effect, whichever way the search went.' })
export class CausalChain {
  @Field(() => [CausalLink], { complexity: listOf(3), description: "Each link's effect is the next one's cause." })
  links!: CausalLink[];

  @Field(() => Float, { description: "The product of its links' confidences." })
  confidence!: number;
}
