import type { FamilyRole, LinkBasis } from '../portfolioVocabulary';
import {
  boolean,
  bytes,
  edge,
  float,
  integer,
  integers,
  oneOf,
  optional,
  text,
  texts,
  type Property,
} from '../properties';
import type {
  DeviationBasis,
  ElementKind,
  ElementStatus,
  LineClass,
  PartKind,
  SentenceKind,
  TypeSource,
} from '../vocabulary';
import { document, place, range, values } from './common';

const owner = {
  contract: optional(edge('IN_CONTRACT', 'Contract')),
  report: optional(edge('IN_REPORT', 'Report')),
};

/** A contract, its structure, and what is found in its sentences. */
export const CONTRACT_NODES = {
  Contract: {
    ...document,
    duplicateOf: optional(edge('DUPLICATE_OF', 'Contract')),
    contractType: optional(edge('OF_TYPE', 'ContractType')),
    typeSource: oneOf<TypeSource>(),
    typeConfidence: optional(float),
    /** What the user said the type is, at ingest. It outlives new content. */
    givenType: optional(text),
    /** What the classifier said, for when nothing else decides. */
    detectedType: optional(text),
    detectedConfidence: optional(float),
    isAmendment: boolean,
    isTemplate: boolean,
    firstParty: optional(text),
    agreementDate: optional(text),
    effectiveDate: optional(text),
    terminationDate: optional(text),
    ...values,
    familyRole: oneOf<FamilyRole>(),
    /** Null until it is related, as is its term. */
    family: optional(edge('IN_FAMILY', 'Family')),
    term: optional(edge('HAS_TERM', 'Term')),
    placeInFamily: optional(integer),
    /** The document through which it is in its family. */
    linkedTo: optional(edge('FOLLOWS', 'Contract')),
    linkBasis: texts as Property<LinkBasis[]>,
    /** The id of the later full text that takes its place. */
    supersededBy: optional(text),
    /** The format version under which it was analysed. Null in a contract from format 1. */
    analysis: optional(integer),
    operativeSentences: integer,
    brokenReferenceCount: integer,
    /** A MinHash of its words, by which near-duplicates are found. */
    sketch: optional(bytes),
    /** Names the peers that its scores come from. Null until it is scored. */
    scoredAgainst: optional(text),
  },
  ContractType: {
    contractCount: optional(integer),
    panelSize: optional(integer),
    knee: optional(float),
    /** The likelihoods that the knee was found in, thinned out. */
    curve: optional(integers),
    panel: optional(text),
  },
  Part: {
    ...place,
    contract: edge('IN_CONTRACT', 'Contract'),
    kind: oneOf<PartKind>(),
    number: optional(text),
    heading: optional(text),
  },
  Line: { ...place, contract: edge('IN_CONTRACT', 'Contract'), class: oneOf<LineClass>() },
  Clause: {
    ...range,
    contract: edge('IN_CONTRACT', 'Contract'),
    part: edge('IN_PART', 'Part'),
    parent: optional(edge('PART_OF', 'Clause')),
    number: optional(text),
    citation: optional(text),
    heading: optional(text),
    /** Its number, spelt as an amendment's citation of it is. */
    key: optional(text),
    /** The id of the amendment that replaces or deletes it. */
    supersededBy: optional(text),
    /** Its contract's type, repeated so that one index serves the rare list. */
    contractType: optional(text),
    rarity: optional(float),
    rarestSentence: optional(text),
    /** The id of a near-duplicate that has its rare sentence too, and is listed in its place. */
    repeatOf: optional(text),
  },
  Sentence: {
    ...range,
    ...owner,
    clause: optional(edge('IN_CLAUSE', 'Clause')),
    /** Its place among the document's vectors. Only operative sentences have one. */
    row: optional(integer),
    kind: optional(oneOf<SentenceKind>()),
    likelihood: optional(float),
    rarity: optional(float),
  },
  Element: {
    ...range,
    contract: edge('IN_CONTRACT', 'Contract'),
    /** Null in a correction that has no passage. */
    sentence: optional(edge('IN_SENTENCE', 'Sentence')),
    position: integer,
    kind: oneOf<ElementKind>(),
    value: optional(text),
    status: oneOf<ElementStatus>(),
    confidence: float,
    correction: optional(text),
    /** What all the names that might be this party have in common. */
    partyKey: optional(text),
    party: optional(edge('NAMES', 'Party')),
    isPerson: optional(boolean),
    role: optional(text),
    definedName: optional(text),
    incorporatedIn: optional(text),
    /** JSON: the parts of a salary, a renewal or a cap. */
    details: optional(text),
  },
  Category: {
    contract: edge('IN_CONTRACT', 'Contract'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    name: text,
    confidence: float,
  },
  Topic: {
    contract: edge('IN_CONTRACT', 'Contract'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    name: text,
    confidence: float,
  },
  Deviation: {
    ...range,
    contract: edge('IN_CONTRACT', 'Contract'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    kind: text,
    usual: text,
    basis: oneOf<DeviationBasis>(),
    strength: float,
    /** What the contracts that word it alike say, and how many say each. */
    values: texts,
    counts: integers,
  },
  Definition: {
    ...place,
    contract: edge('IN_CONTRACT', 'Contract'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    term: text,
    inline: boolean,
    /** The start and end of each use, in reading order. As nodes, they would outnumber all the others. */
    uses: integers,
  },
  CrossReference: {
    ...range,
    contract: edge('IN_CONTRACT', 'Contract'),
    sentence: edge('IN_SENTENCE', 'Sentence'),
    /** Null where it points nowhere. */
    target: optional(edge('CITES', 'Clause')),
  },
  Party: {
    name: text,
    aliases: texts,
    isPerson: boolean,
    incorporatedIn: optional(text),
    /** The `partyKey` of its first element. */
    key: text,
    /** The merges and splits that shaped it. */
    corrections: texts,
  },
};
