import { Ctx, Query, Resolver } from 'type-graphql';
import { staleDocuments } from '../questions/status';
import { StaleDocuments } from '../schema/StaleDocuments';
import type { Context } from './Context';

@Resolver(() => StaleDocuments)
export class StaleDocumentsResolver {
  @Query(() => StaleDocuments, {
    complexity: 5000,
    description: 'How many documents were read by other models than those of this release.',
  })
  staleDocuments(@Ctx() { store }: Context): Promise<StaleDocuments> {
    return staleDocuments(store);
  }
}
