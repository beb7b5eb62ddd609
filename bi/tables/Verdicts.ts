import { slice } from '../../graph/values';
import { flag, ID, keyOf, text } from '../columns';
import { IN_CONTRACT } from '../commonColumns';
import type { Table } from '../Table';

export const Verdicts: Table = {
  name: 'Verdicts',
  row: 'Verdict',
  description: "A reviewer's decision on a clause. It is here even if the clause has since gone.",
  from: 'Verdict',
  columns: {
    id: ID,
    ...IN_CONTRACT,
    contractId: keyOf('Documents', 'The contract that was reviewed.', 'contract'),
    clauseId: keyOf('Clauses', 'The clause. Null if its contract no longer has one like it.', 'clause'),
    citation: text("The clause's citation when it was judged."),
    decision: text('ACCEPTED or FLAGGED.'),
    note: text("The reviewer's note."),
    isOutdated: flag('The clause has changed since.', 'outdated'),
    madeOn: { type: 'date', description: 'The day that it was made, in UTC.', source: slice('made', 0, 10) },
    wording: text('The clause as it was judged.'),
  },
};
