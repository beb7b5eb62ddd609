import { firstOf, through } from '../../graph/values';
import { NOT_REJECTED } from '../../questions/chains/statements';
import { compoundKey, decimal, ID, keyOf, text } from '../columns';
import { IN_REPORT } from '../commonColumns';
import { cause, effect, MAKES_A_LINK } from '../linkEnds';
import type { Table } from '../Table';

export const CausalRelations: Table = {
  name: 'CausalRelations',
  row: 'CausalRelation',
  description: "One report's claim that one thing bears on another. Those that users rejected are left out.",
  from: 'CausalRelation',
  where: NOT_REJECTED,
  columns: {
    id: ID,
    ...IN_REPORT,
    linkId: keyOf(
      'CausalLinks',
      'The link that it bears on. Null if its ends are one event, or its effect came first.',
      firstOf([[MAKES_A_LINK, compoundKey(cause('id'), effect('id'), 'kind')]]),
    ),
    causeEventId: keyOf('Events', 'The event that its cause refers to.', cause('id')),
    effectEventId: keyOf('Events', 'The event that its effect refers to.', effect('id')),
    cause: text('The phrase that gives the cause.', through(['cause', 'Mention'])('text')),
    effect: text('The phrase that gives the effect.', through(['effect', 'Mention'])('text')),
    kind: text('CAUSE, PURPOSE, PREVENTION or CONDITION.'),
    stance: text('STATED, HEDGED or DENIED. A denial is no evidence of a cause.'),
    attributedTo: text('Who is reported as saying it.'),
    confidence: decimal("The model's confidence in it, 0 to 1."),
    sentence: text('The sentence that makes the claim.', through(['statedIn', 'Sentence'])('text')),
  },
};
