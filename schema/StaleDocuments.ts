import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType({
  description: 'Documents that other models read. They answer questions, and `clausal reanalyse` refreshes them.',
})
export class StaleDocuments {
  @Field(() => Int, { description: 'The contracts among them.' })
  contracts!: number;

  @Field(() => Int, { description: 'The reports among them.' })
  reports!: number;

  @Field(() => Int, { description: 'Those that another encoder read, which are left out of comparisons.' })
  incomparable!: number;
}
