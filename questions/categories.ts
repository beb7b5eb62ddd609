import { CATEGORY_NAMES } from '../graph/categoryNames';
import { and, compare, eq, leadsTo, type Filter } from '../graph/filter';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import { typeName } from '../ingest/given';
import { BadQuestion, within } from './BadQuestion';
import { inCollection, type InCollection } from './collections';
import { pageOf, type Page, type PageRequest } from './pages';

/** Confidences are calibrated, so from here up a category is likelier than not. */
const USUAL_CONFIDENCE = 0.5;

const BY_SPELLING = new Map(CATEGORY_NAMES.map((name) => [typeName(name), name]));

/** "non compete" is Non-Compete. A misspelt name is refused, since it would seem that no contract has the clause. */
export function categoryName(said: string): string {
  const name = BY_SPELLING.get(typeName(said));
  if (!name) throw new BadQuestion(`There is no category "${said}". The categories are: ${CATEGORY_NAMES.join(', ')}.`);
  return name;
}

export function sureAt(minConfidence?: number | null): Filter {
  return compare('confidence', '>=', within('minConfidence', minConfidence ?? USUAL_CONFIDENCE, 0, 1));
}

/** A category's sentences across contracts, surest first. */
export function categorised(
  store: Store,
  contracts: Filter | undefined,
  question: PageRequest & InCollection & { category: string; minConfidence?: number | null },
): Promise<Page<Node<'Category'>>> {
  const where = and(
    eq('name', categoryName(question.category)),
    sureAt(question.minConfidence),
    contracts && leadsTo('Category', 'contract', contracts),
    inCollection('Category', 'contract', question),
  );
  return pageOf(
    store,
    'Category',
    where,
    [
      ['confidence', 'desc'],
      ['id', 'asc'],
    ],
    question,
  );
}
