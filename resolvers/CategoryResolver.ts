import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { CATEGORY_NAMES } from '../graph/categoryNames';
import { and, eq, isIn } from '../graph/filter';
import type { Node } from '../graph/model';
import { Presence } from '../graph/portfolioVocabulary';
import { categorised, sureAt } from '../questions/categories';
import type { Page } from '../questions/pages';
import { CategoryConnection, CategoryPageArgs, ConfidenceArgs } from '../schema/connections';
import { Category } from '../schema/contractFacts';
import { listOf, paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { ContractFilter } from '../schema/filters';
import { Sentence } from '../schema/passages';
import type { Context } from './Context';
import { toFilter } from './toFilter';

@Resolver(() => Category)
export class CategoryResolver {
  @Query(() => [String], { description: "The clause categories: CUAD's 38, then eight that it lacks." })
  categoryNames(): readonly string[] {
    return CATEGORY_NAMES;
  }

  @Query(() => CategoryConnection, {
    complexity: paged(),
    description: "One category's sentences across contracts, surest first.",
  })
  categorised(
    @Args(() => CategoryPageArgs) args: CategoryPageArgs,
    @Arg('where', () => ContractFilter, { nullable: true, description: 'Only in the contracts that pass.' })
    where: ContractFilter | null,
    @Ctx() { store }: Context,
  ): Promise<Page<Node<'Category'>>> {
    return categorised(store, toFilter(where), args);
  }

  @FieldResolver(() => Sentence, { description: "The sentence. In a contract's categories, the surest one." })
  sentence(@Root() { sentence }: Node<'Category'>, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => Contract, { description: 'The contract that the sentence is in.' })
  contract(@Root() { contract }: Node<'Category'>, @Ctx() { load }: Context): Promise<Node<'Contract'>> {
    return load.one('Contract', contract);
  }
}

@Resolver(() => Contract)
export class ContractCategoriesResolver {
  @FieldResolver(() => [Category], {
    complexity: listOf(15),
    description:
      'The clause categories that it has, surest first. The whole contract is judged, unless `minConfidence` asks for those of single sentences.',
  })
  async categories(
    @Root() { id }: Node<'Contract'>,
    @Args(() => ConfidenceArgs) { minConfidence }: ConfidenceArgs,
    @Ctx() { load }: Context,
  ): Promise<Node<'Category'>[]> {
    if (minConfidence != null)
      return uniqBy(surestFirst(await load.all('Category', 'contract', id, sureAt(minConfidence))), 'name');
    const held = await load.all(
      'Provision',
      'contract',
      id,
      and(eq('presence', Presence.HAS), isIn('name', CATEGORY_NAMES)),
    );
    return surestFirst(
      held.flatMap(({ sentences: [sentence], ...each }) => (sentence ? { ...each, contract: id, sentence } : [])),
    );
  }
}

@Resolver(() => Sentence)
export class SentenceCategoriesResolver {
  @FieldResolver(() => [Category], {
    description: 'Its clause categories, surest first. With `minConfidence: 0`, all down to 0.01.',
  })
  async categories(
    @Root() { id }: Node<'Sentence'>,
    @Args(() => ConfidenceArgs) { minConfidence }: ConfidenceArgs,
    @Ctx() { load }: Context,
  ): Promise<Node<'Category'>[]> {
    return surestFirst(await load.all('Category', 'sentence', id, sureAt(minConfidence)));
  }
}

function surestFirst(categories: Node<'Category'>[]): Node<'Category'>[] {
  return sortBy(categories, ({ confidence }) => -confidence, 'name');
}
