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

/** "non compete" is Non-Compete. A misspelt name is refused, since it would seem that no contract has the clause. */
export function nameAmong(names: readonly string[], one: string, many: string): (said: string) => string {
  const bySpelling = new Map(names.map((name) => [typeName(name), name]));
  return (said) => {
    const name = bySpelling.get(typeName(said));
    if (!name) throw new BadQuestion(`There is no ${one} "${said}". The ${many} are: ${names.join(', ')}.`);
    return name;
  };
}

export const categoryName = nameAmong(CATEGORY_NAMES, 'category', 'categories');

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
