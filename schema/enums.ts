import {
  CorrectionKind,
  DocumentKind,
  ElementKind,
  ElementStatus,
  JobStatus,
  RelationKind,
  SentenceKind,
  Stance,
  Trend,
  TypeSource,
} from '../graph/vocabulary';
import { Direction } from '../questions/chains/links';
import { registerEnum } from './registerEnum';

registerEnum('DocumentKind', DocumentKind, 'How a document is read.', {
  CONTRACT: 'For clauses, elements and rarity.',
  REPORT: 'For causes, effects and events.',
});
registerEnum('SentenceKind', SentenceKind, "A sentence's part in its contract.", {
  TEMPLATED: 'It holds an element, such as a party or a date.',
  BOILERPLATE: 'It is usual for its contract type.',
  RARE: "It is a term whose likelihood is below its type's knee, or its rarity is 0.5 or more.",
});
registerEnum('ElementKind', ElementKind, 'What an element states.', {
  TITLE: "The contract's own name.",
  PARTY: 'A person or organisation that makes the contract.',
  AGREEMENT_DATE: 'When it was made.',
  EFFECTIVE_DATE: 'When it takes effect.',
  TERMINATION_DATE: 'When its first term ends.',
  GOVERNING_LAW: 'Whose law governs it.',
  EMPLOYMENT_ROLE: 'The job that it is about.',
  SALARY: 'The base salary or wage.',
  TERM: "The length of its first term in ISO 8601, or 'perpetual', or 'until an event'.",
  RENEWAL: "How it renews, for how long and how often: 'automatic, P12M', 'option, P24M, 2 times'.",
  NOTICE_PERIOD: 'How long before a renewal notice must be given, in ISO 8601.',
  LIABILITY_CAP: "The money cap on liability: '500000 USD', or 'formula'.",
});
registerEnum('ElementStatus', ElementStatus, 'How an element came by its value, or why it has none.', {
  STATED: 'The passage gives the value.',
  COMPUTED: "Worked out: an end date from a term's length, or a date's year from the contract's own date.",
  AMBIGUOUS: 'The date could be day first or month first. It has no value.',
  REDACTED: 'The value was blacked out, as with [***].',
  CORRECTED: 'A user gave the value, or said that there is none.',
});
registerEnum('TypeSource', TypeSource, "Where a contract's type comes from. The first that applies decides.", {
  CORRECTED: 'A user set it.',
  GIVEN: 'A user named it at ingest, by option or by folder.',
  MATCHED: 'It resembles a contract whose type a user named.',
  DETECTED: 'The classifier gave it, or found none.',
});
registerEnum('CorrectionKind', CorrectionKind, 'What a correction corrects.', {
  TYPE: "A contract's type.",
  ELEMENT: "One kind of a contract's elements, such as its parties.",
  MARKS: 'Whether a contract is an amendment or a template.',
  LINK: "A contract's place in a family.",
  PROVISION: 'Whether a contract has a provision.',
  OWN_COMPANIES: "Which companies are the user's own.",
  MERGE: 'Parties that are one.',
  SPLIT: 'A party that is two.',
  MERGE_EVENTS: 'Events that are one.',
  SPLIT_EVENT: 'An event that is two.',
  REJECT_RELATION: 'A causal relation that its report does not state.',
});
registerEnum('RelationKind', RelationKind, 'How a cause bears on an effect.', {
  CAUSE: 'It brought the effect about, or was the reason for it.',
  PURPOSE: 'It is the goal for which the effect was done. It need not have come about.',
  PREVENTION: "It worked against the effect: 'prevented', 'offset by'.",
  CONDITION: 'If it holds, the effect will.',
});
registerEnum('Stance', Stance, 'What a report makes of a relation.', {
  STATED: 'It asserts it.',
  HEDGED: 'It gives it as possible, likely or to come.',
  DENIED: 'It says that it does not hold.',
});
registerEnum('Trend', Trend, 'The direction of a change.', { RISE: 'Up.', FALL: 'Down.' });
registerEnum('Direction', Direction, 'Which way to follow causal links.', {
  EFFECTS: 'What followed.',
  CAUSES: 'What led to it.',
});
registerEnum('JobStatus', JobStatus, 'How far a job has come.', {
  QUEUED: 'Stored, and waiting its turn.',
  RUNNING: 'Being carried out.',
  DONE: 'Finished, with scores and events current. Single documents may be among its failures.',
  FAILED: 'Stopped by the fault in its error. Submit it again.',
});

export {
  CorrectionKind,
  Direction,
  DocumentKind,
  ElementKind,
  ElementStatus,
  JobStatus,
  RelationKind,
  SentenceKind,
  Stance,
  Trend,
  TypeSource,
};
