import { through } from '../../graph/values';
import { decimal, keyOf, text } from '../columns';
import { IN_CONTRACT, PLACE } from '../commonColumns';
import type { Table } from '../Table';

export const Elements: Table = {
  name: 'Elements',
  row: 'Element',
  description:
    'The passage or correction behind a title, party, date, law, role, salary, term, renewal, notice or cap.',
  from: 'Element',
  columns: {
    id: text('The key.'),
    ...IN_CONTRACT,
    clauseId: keyOf(
      'Clauses',
      'The innermost clause that it is in, if any.',
      through(['sentence', 'Sentence'])('clause'),
    ),
    kind: text('What it states: PARTY, EFFECTIVE_DATE, SALARY.'),
    value: text('The normalised value. If it is null, the status says why.'),
    status: text('STATED, COMPUTED, AMBIGUOUS, REDACTED or CORRECTED.'),
    confidence: decimal('The chance that the passage states it. A correction has 1.'),
    partyId: keyOf('Parties', 'The party that a PARTY element names.', 'party'),
    ...PLACE,
    text: text("The contract's own words."),
  },
};
