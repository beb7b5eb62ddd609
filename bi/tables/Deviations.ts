import type { Node } from '../../graph/model';
import { through } from '../../graph/values';
import { deviationSummary } from '../../questions/rarity/deviationSummary';
import { computing, decimal, keyOf, own, text } from '../columns';
import { IN_CONTRACT, PLACE } from '../commonColumns';
import type { Table } from '../Table';

const sentence = through(['sentence', 'Sentence']);
const summary = computing(
  own('values', 'counts', 'basis'),
  (all: Pick<Node<'Deviation'>, 'values' | 'counts' | 'basis'>[]) => all.map(deviationSummary),
);

export const Deviations: Table = {
  name: 'Deviations',
  row: 'Deviation',
  description: 'Where a sentence says otherwise than contracts that word it alike.',
  from: 'Deviation',
  columns: {
    id: text('The key.'),
    ...IN_CONTRACT,
    clauseId: keyOf('Clauses', 'The innermost clause that it is in.', sentence('clause')),
    kind: text('negation, modal, number or party.'),
    text: text('The words that differ.'),
    usual: text('What most of the others have in their place.'),
    basis: text('Whose wording it departs from: SAME_FORM, PEERS or SHIPPED.'),
    strength: decimal('How strong the evidence is, from 0 up.'),
    summary: text('What the others say, in words.', summary(String)),
    ...PLACE,
    sentence: text('The sentence that it is in.', sentence('text')),
  },
};
