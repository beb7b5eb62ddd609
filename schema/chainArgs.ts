import { ArgsType, Field, Float, ID, InputType, Int } from 'type-graphql';
import { MOST_LINKS, USUAL_LINKS } from '../questions/chains/causalChains';
import { USUAL_PATH_LINKS } from '../questions/chains/causalPaths';
import { CollectionArgs, ListArgs, PageArgs } from './connections';
import { Direction, RelationKind, Stance } from './enums';
import { ReportFilter } from './filters';

@InputType({ description: 'Which links count. By default, all stated causes.' })
export class LinkFilter {
  @Field(() => ReportFilter, {
    nullable: true,
    description: 'Only what these reports say: by date, publisher or issuer.',
  })
  reports?: ReportFilter | null;

  @Field(() => [RelationKind], { nullable: true, description: 'CAUSE if left out.' })
  kinds?: RelationKind[] | null;

  @Field(() => [Stance], {
    nullable: true,
    description: 'STATED if left out. Nothing follows a link that is not stated.',
  })
  stances?: Stance[] | null;

  @Field(() => Float, { nullable: true, description: 'The least confidence of a link, 0 to 1.' })
  minConfidence?: number | null;

  @Field(() => Int, { nullable: true, description: 'The fewest independent sources of a link.' })
  minSources?: number | null;
}

const WHERE = { nullable: true, description: 'Which links count.' };

@ArgsType()
export class LinkArgs extends ListArgs {
  @Field(() => LinkFilter, WHERE)
  where?: LinkFilter | null;
}

@ArgsType()
export class LinkPageArgs extends PageArgs {
  @Field(() => LinkFilter, WHERE)
  where?: LinkFilter | null;
}

@ArgsType()
export class BetweenArgs extends CollectionArgs {
  @Field(() => ID, { description: "The cause's id." })
  cause!: string;

  @Field(() => ID, { description: "The effect's id." })
  effect!: string;

  @Field(() => LinkFilter, WHERE)
  where?: LinkFilter | null;
}

@ArgsType()
export class SubjectArgs extends LinkArgs {
  @Field(() => ID, { nullable: true, description: 'The event to start from.' })
  event?: string | null;

  @Field(() => String, { nullable: true, description: 'A description of where to start.' })
  about?: string | null;
}

const longest = (defaultValue: number): object => ({
  nullable: true,
  defaultValue,
  description: `The longest chain: 1 to ${MOST_LINKS}.`,
});

@ArgsType()
export class ChainArgs extends SubjectArgs {
  @Field(() => Direction, { nullable: true, defaultValue: Direction.EFFECTS, description: 'Which way to go.' })
  direction?: Direction | null;

  @Field(() => Int, longest(USUAL_LINKS))
  maxLinks?: number | null;
}

@ArgsType()
export class PathArgs extends LinkArgs {
  @Field(() => ID, { nullable: true, description: 'The first cause.' })
  from?: string | null;

  @Field(() => String, { nullable: true, description: 'A description of the first cause.' })
  fromAbout?: string | null;

  @Field(() => ID, { nullable: true, description: 'The last effect.' })
  to?: string | null;

  @Field(() => String, { nullable: true, description: 'A description of the last effect.' })
  toAbout?: string | null;

  @Field(() => Int, longest(USUAL_PATH_LINKS))
  maxLinks?: number | null;
}
