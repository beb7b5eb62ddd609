import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import { or, present } from '../../graph/filter';
import { neighbours } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import { quoter, type Quote } from '../../graph/quoter';
import type { Store } from '../../graph/Store';
import { passes, through } from '../../graph/values';
import { obligationSummary, rangesIn } from '../../questions/portfolio/obligationWords';
import { computing, dated, flag, ID, keyOf, own, text } from '../columns';
import { IN_CONTRACT, PLACE } from '../commonColumns';
import type { Table } from '../Table';

const WORDED = ['contract', 'subject', 'opening', 'action', 'deadline', 'conditions', 'consequence'] as const;
type Worded = Pick<Node<'Obligation'>, (typeof WORDED)[number]>;
type Words = Record<'summary' | 'deadline' | 'conditions' | 'consequence', string | null>;

/** In some orders each row of a batch is from another contract, and their texts must not all be held at once. */
const TEXTS_AT_ONCE = 50;

async function wordsOfAll(obligations: Worded[], store: Store): Promise<Words[]> {
  const byContract = groupBy(obligations, 'contract');
  const found = new Map<Worded, Words>();
  for (const ids of chunk(Object.keys(byContract), TEXTS_AT_ONCE))
    for (const content of await neighbours(store, 'Content', 'id', ids))
      for (const each of byContract[content.id]!) found.set(each, wordsOf(each, quoter(content)));
  // Where a store has no snapshots, a contract may have been removed since its row was read.
  return obligations.map(
    (each) => found.get(each) ?? { summary: null, deadline: null, conditions: null, consequence: null },
  );
}

function wordsOf(obligation: Worded, quote: Quote): Words {
  const quoted = (bounds: number[]): string | null =>
    bounds.length === 0
      ? null
      : rangesIn(bounds)
          .map((range) => quote(range).text)
          .join('; ');
  return {
    summary: obligationSummary(obligation, quote),
    deadline: quoted(obligation.deadline),
    conditions: quoted(obligation.conditions),
    consequence: quoted(obligation.consequence),
  };
}

const words = computing(own(...WORDED), wordsOfAll);
const superseders = [through(['contract', 'Contract'])('supersededBy'), through(['clause', 'Clause'])('supersededBy')];

export const Obligations: Table = {
  name: 'Obligations',
  row: 'Obligation',
  description: 'What someone must, must not or may do.',
  from: 'Obligation',
  columns: {
    id: ID,
    ...IN_CONTRACT,
    isSuperseded: flag('An amendment or restatement took its place.', passes(or(...superseders.map(present)))),
    clauseId: keyOf('Clauses', 'The innermost clause that it is in.', 'clause'),
    partyId: keyOf(
      'Parties',
      'The party that it binds. Null where it binds every party, or someone who was not found as one.',
      through(['obligor', 'Element'])('party'),
    ),
    everyParty: flag('It binds each party.'),
    subject: text("Who is bound, in the contract's words."),
    modality: text('MUST, MUST_NOT or MAY.'),
    summary: text(
      "Its subject, modal and act, in the contract's words.",
      words(({ summary }) => summary),
    ),
    hasDeadline: flag('It says by when.'),
    deadline: text(
      'By when.',
      words(({ deadline }) => deadline),
    ),
    timeAllowed: text('In ISO 8601, where the deadline counts from an event: P30D.', 'within'),
    ...dated('dueOn', 'The deadline, where it is a date.'),
    conditions: text(
      'Its conditions and exceptions.',
      words(({ conditions }) => conditions),
    ),
    hasConsequence: flag('Its clause says what follows from failing.'),
    consequence: text(
      'What follows.',
      words(({ consequence }) => consequence),
    ),
    ...PLACE,
    sentence: text('The sentence or item that it starts in.', through(['sentence', 'Sentence'])('text')),
  },
};
