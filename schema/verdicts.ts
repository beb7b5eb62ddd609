import { Field, ID, ObjectType } from 'type-graphql';
import { Decision } from '../graph/vocabulary';
import { Standing } from '../questions/verdicts';
import { registerEnum } from './registerEnum';

registerEnum('Decision', Decision, 'What a reviewer says of a clause.', {
  ACCEPTED: 'It may stand.',
  FLAGGED: 'It needs attention.',
});
registerEnum('Standing', Standing, 'How far a clause has been reviewed.', {
  ACCEPTED: 'It was accepted in its present words.',
  FLAGGED: 'It was flagged, in these words or earlier ones.',
  UNJUDGED: 'It has no verdict, or has changed since its verdict.',
});

export { Decision, Standing };

@ObjectType({ description: "A reviewer's decision on a clause. It outlives new readings and new content." })
export class Verdict {
  @Field(() => ID, { description: 'What `withdrawVerdict` takes.' })
  id!: string;

  @Field(() => Decision, { description: 'Accepted or flagged.' })
  decision!: Decision;

  @Field(() => String, { nullable: true, description: "The reviewer's words." })
  note!: string | null;

  @Field(() => String, { description: 'When it was given, as an ISO 8601 time.' })
  made!: string;

  @Field(() => String, { description: "The clause's sentences as they were when it was judged." })
  wording!: string;

  @Field(() => String, { nullable: true, description: "The clause's citation when it was judged." })
  citation!: string | null;

  @Field(() => Boolean, { description: 'The clause has since been reworded or taken out.' })
  outdated!: boolean;
}
