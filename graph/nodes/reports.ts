import { boolean, edge, float, integer, integers, oneOf, optional, text, texts } from '../properties';
import type { RelationKind, Stance, Trend } from '../vocabulary';
import { document, range } from './common';

const happening = {
  label: text,
  /** It is told as fact, not as a goal, a forecast, a condition or something averted. */
  happened: boolean,
  /** The bounds of its date, each a day, a month or a year. */
  earliest: optional(text),
  latest: optional(text),
  trend: optional(oneOf<Trend>()),
  amount: optional(text),
};

/** A report, its causal relations, and the events that they join. */
export const REPORT_NODES = {
  Report: {
    ...document,
    duplicateOf: optional(edge('DUPLICATE_OF', 'Report')),
    publishedOn: optional(text),
    publisher: optional(text),
    /** It is an organisation's account of its own results, such as an annual report's discussion. */
    isFiling: boolean,
    issuer: optional(text),
    period: optional(text),
    /** What the user said of them, at ingest. They outlive new content. */
    givenIssuer: optional(text),
    givenPeriod: optional(text),
    /** The format version under which it was analysed. Null in a report from before format 4. */
    analysis: optional(integer),
  },
  CausalRelation: {
    report: edge('IN_REPORT', 'Report'),
    /** The one that holds the effect. */
    sentence: edge('IN_SENTENCE', 'Sentence'),
    /** The one that makes the claim. It is a later one where the effect is "the move" or goes unsaid. */
    statedIn: text,
    cause: edge('HAS_CAUSE', 'Mention'),
    effect: edge('HAS_EFFECT', 'Mention'),
    /** Its place in the report's reading order. */
    position: integer,
    confidence: float,
    kind: oneOf<RelationKind>(),
    stance: oneOf<Stance>(),
    attributedTo: optional(text),
    /** The id of the correction that rejects it. */
    rejection: optional(text),
  },
  Signal: { ...range, report: edge('IN_REPORT', 'Report'), relation: edge('SIGNALS', 'CausalRelation') },
  Mention: {
    ...range,
    ...happening,
    report: edge('IN_REPORT', 'Report'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    event: optional(edge('REFERS_TO', 'Event')),
    /** Its place among the report's vectors. */
    row: integer,
    /** A digest of its sentence, and where it starts there: what a correction knows it by. */
    setting: text,
    offset: integer,
    /** Stems of its content words, separated by spaces. A vague mention has none. */
    terms: text,
    /** The terms of the places that it names, in order. */
    places: texts,
    /** The first word of the name of the organisation whose doing it is. */
    firm: optional(text),
    /** Its report's date, if it is told as fresh news. */
    newsOn: optional(text),
    /** JSON: what else it is compared by. */
    traits: text,
    /** The mention in its report that it says again, and that is compared in its place. */
    repeats: optional(text),
    /** The mentions that may be the same happening, and the chance of each in hundredths. */
    matches: texts,
    chances: integers,
  },
  Participant: {
    report: edge('IN_REPORT', 'Report'),
    mention: edge('TAKES_PART_IN', 'Mention'),
    name: text,
    /** Null for what cannot be an organisation: a place, or a person with a title. */
    partyKey: optional(text),
    party: optional(edge('IS_PARTY', 'Party')),
  },
  Event: {
    ...happening,
    mentionCount: integer,
    reportCount: integer,
    /** The merges and splits that shaped it. */
    corrections: texts,
  },
};
