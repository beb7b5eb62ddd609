import { Arg, Args, Ctx, ID, Query, Resolver } from 'type-graphql';
import { search, type SearchScope } from '../questions/search/search';
import { similar } from '../questions/search/similar';
import { soughtAs } from '../questions/search/soughtAs';
import { paged, SEARCH_COST } from '../schema/cost';
import { SearchHit } from '../schema/rarity';
import { SearchArgs } from '../schema/searchArgs';
import type { Context } from './Context';
import { toFilter } from './toFilter';

function scopeOf({ where, reports, ...rest }: SearchArgs): SearchScope {
  return { ...rest, contracts: toFilter(where), reports: toFilter(reports) };
}

@Resolver()
export class SearchResolver {
  @Query(() => [SearchHit], {
    complexity: paged(SEARCH_COST),
    description: 'Sentences nearest in meaning and wording, in one document or in all. Best first.',
  })
  async search(
    @Arg('text', () => String, { description: 'A question, a phrase or a whole clause.' }) text: string,
    @Args(() => SearchArgs) args: SearchArgs,
    @Ctx() { store, models }: Context,
  ): Promise<object[]> {
    return search(store, models.embed, await soughtAs(text, models), scopeOf(args));
  }

  @Query(() => [SearchHit], {
    complexity: paged(SEARCH_COST),
    description:
      'Where else this was agreed: the sentences of other documents most like a clause or sentence. Best first.',
  })
  similar(
    @Arg('to', () => ID, { description: 'The id of a clause or a sentence.' }) id: string,
    @Args(() => SearchArgs) args: SearchArgs,
    @Ctx() { store, models }: Context,
  ): Promise<object[]> {
    return similar(store, models.embed, id, scopeOf(args));
  }
}
