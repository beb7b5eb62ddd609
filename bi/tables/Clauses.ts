import { present } from '../../graph/filter';
import { firstOf, through } from '../../graph/values';
import { decimal, flag, ID, keyOf, text } from '../columns';
import { IN_CONTRACT, PLACE } from '../commonColumns';
import type { Table } from '../Table';

const verdict = through(['id', 'Verdict', 'clause']);

export const Clauses: Table = {
  name: 'Clauses',
  row: 'Clause',
  description: 'A clause or a sub-clause.',
  from: 'Clause',
  columns: {
    id: ID,
    ...IN_CONTRACT,
    parentId: keyOf('Clauses', 'The clause that it is a sub-clause of.', 'parent'),
    number: text('7.2(a), Article IV.'),
    citation: text('Its number, after any schedule or article that the number does not show.'),
    heading: text('Without its number.'),
    rarity: decimal('That of its rarest own sentence, 0 to 1. Null if it is not scored.'),
    supersededById: keyOf(
      'Contracts',
      'The amendment or restatement that takes its place. Null while it stands.',
      firstOf([[present('supersededBy'), 'supersededBy']], through(['contract', 'Contract'])('supersededBy')),
    ),
    verdict: text("A reviewer's decision: ACCEPTED or FLAGGED. Null if there is none.", verdict('decision')),
    verdictNote: text("The reviewer's note.", verdict('note')),
    isVerdictOutdated: flag(
      'Its words have changed since it was judged, so an acceptance no longer holds.',
      verdict('outdated'),
    ),
    ...PLACE,
    text: text("Its words, with its sub-clauses'."),
  },
};
