import type { AlterationKind, Doubt, Modality, Presence, RenewalKind } from '../portfolioVocabulary';
import { boolean, edge, float, integer, integers, oneOf, optional, text, texts } from '../properties';
import { place, range, values } from './common';

/** What due diligence asks of contracts and their families. */
export const PORTFOLIO_NODES = {
  /** A contract with its amendments, restatements, schedules, terminations and copies. It has its master's id. */
  Family: {
    master: edge('HAS_MASTER', 'Contract'),
    term: edge('HAS_TERM', 'Term'),
    masterAbsent: boolean,
    /** Copies count once. */
    documentCount: integer,
    ...values,
    /** JSON: each value as it now stands, with where it comes from. */
    current: text,
    /** A digest of its members and their links. */
    shape: text,
  },
  /** That of a family, or of a schedule that has its own. It has that contract's id. */
  Term: {
    contract: edge('IN_CONTRACT', 'Contract'),
    startsOn: optional(text),
    endsOn: optional(text),
    length: optional(text),
    perpetual: boolean,
    renewal: optional(oneOf<RenewalKind>()),
    renewalLength: optional(text),
    firstRenewalLength: optional(text),
    renewalTimes: optional(integer),
    rolling: boolean,
    noticePeriod: optional(text),
    terminatedOn: optional(text),
    /** Its last day if nobody acts, and if every option is used. They sort after any day within a vague date. */
    inForceUntil: optional(text),
    renewableUntil: optional(text),
    /** JSON: the values that it is worked out from. */
    sources: text,
  },
  /** What a contract or a family has, or may have. What it lacks has no node. */
  Provision: {
    contract: optional(edge('IN_CONTRACT', 'Contract')),
    family: optional(edge('IN_FAMILY', 'Family')),
    name: text,
    presence: oneOf<Presence>(),
    doubt: optional(oneOf<Doubt>()),
    confidence: float,
    /** The ids of the sentences that show it, surest first, and where each starts. */
    sentences: texts,
    starts: integers,
  },
  Obligation: {
    ...place,
    contract: edge('IN_CONTRACT', 'Contract'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    clause: edge('IN_CLAUSE', 'Clause'),
    position: integer,
    /** Who is bound, in the contract's words. */
    subject: text,
    /** The PARTY element that the subject means. */
    obligor: optional(edge('BINDS', 'Element')),
    everyParty: boolean,
    modality: oneOf<Modality>(),
    /** Each is starts and ends, in turn. The opening runs from the subject to the modal, and may be in a lead-in. */
    opening: integers,
    action: integers,
    deadline: integers,
    conditions: integers,
    consequence: integers,
    within: optional(text),
    dueOn: optional(text),
    hasDeadline: boolean,
    hasConsequence: boolean,
  },
  CitedAgreement: {
    ...range,
    contract: edge('IN_CONTRACT', 'Contract'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    title: text,
    date: optional(text),
    /** It is what the citing document amends, replaces, belongs to or ends. */
    isMaster: boolean,
    /** For a master: the party keys of the companies that the citing document names. */
    companies: texts,
    target: optional(edge('CITES', 'Contract')),
  },
  /** An amendment's instruction. Its range takes in any new wording. */
  Alteration: {
    ...place,
    contract: edge('IN_CONTRACT', 'Contract'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    kind: oneOf<AlterationKind>(),
    cites: text,
    key: text,
    /** JSON: a value that it strikes out, and the one that it puts in. */
    substitution: optional(text),
    target: optional(edge('ALTERS', 'Clause')),
  },
};
