import { through } from '../../graph/values';
import { sureAt } from '../../questions/categories';
import { decimal, ID, integer, keyOf, text } from '../columns';
import { IN_CONTRACT } from '../commonColumns';
import type { Table } from '../Table';

const sentence = through(['sentence', 'Sentence']);

export const ClauseCategories: Table = {
  name: 'ClauseCategories',
  row: 'ClauseCategory',
  description:
    'A sentence that is likelier than not in a category. To count the contracts that have one, use Provisions.',
  from: 'Category',
  where: sureAt(),
  columns: {
    id: { ...ID, description: 'The key.' },
    ...IN_CONTRACT,
    clauseId: keyOf('Clauses', 'The innermost clause that holds the sentence.', sentence('clause')),
    category: text('Non-Compete, Indemnity.', 'name'),
    confidence: decimal('The chance that the sentence is in it.'),
    page: integer('The page that the sentence starts on.', sentence('page')),
    sentence: text('Its words.', sentence('text')),
  },
};
