import type {
  AlterationKind,
  Doubt,
  FamilyRole,
  LinkBasis,
  Modality,
  Presence,
  RenewalKind,
} from './portfolioVocabulary';
import { boolean, bytes, edge, float, integer, integers, oneOf, optional, text, texts } from './properties';
import type { Property } from './properties';
import type {
  CorrectionKind,
  Decision,
  DeviationBasis,
  ElementStatus,
  TypeSource,
  ElementKind,
  JobStatus,
  LineClass,
  PartKind,
  RelationKind,
  SentenceKind,
  StaleTopic,
  Stance,
  Trend,
} from './vocabulary';

/** Raise it, and add a migration, whenever a stored graph would be read differently. */
export const FORMAT_VERSION = 5;

/** A range whose text is cut from its document's when it is asked for. */
const place = { start: integer, end: integer, page: optional(integer) };
const range = { ...place, text };

const document = {
  source: text,
  title: optional(text),
  url: optional(text),
  collection: optional(text),
  warnings: texts,
  /** Hash of everything that was read: tells a changed document from an unchanged one. */
  revision: text,
  /** Hash of the words alone: copies share it. */
  fingerprint: text,
  /** The user said which kind it is, and that outlives new content. */
  kindGiven: boolean,
  /** A digest of the models that read it. Null in a document from before format 5. */
  models: optional(text),
};

const owner = {
  contract: optional(edge('IN_CONTRACT', 'Contract')),
  report: optional(edge('IN_REPORT', 'Report')),
};

/** What a contract states, and what a family's documents come to. */
const values = {
  governingLaw: optional(text),
  role: optional(text),
  salaryAmount: optional(float),
  salaryCurrency: optional(text),
  salaryPeriod: optional(text),
  yearlySalary: optional(float),
  /** Set only where the cap on liability is a fixed sum. */
  capAmount: optional(float),
  capCurrency: optional(text),
};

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

const NODES = {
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
  /** What a user said. It has no edge, since it outlives the nodes of each reading of its document. */
  Correction: {
    kind: oneOf<CorrectionKind>(),
    contract: optional(text),
    /** Set in a rejection, which is deleted with its report. */
    report: optional(text),
    /** Later corrections have higher numbers, and win. */
    position: integer,
    made: text,
    /** JSON. */
    said: text,
  },
  /** A reviewer's decision on a clause. It outlives each reading of its contract, and is placed anew in the next. */
  Verdict: {
    contract: text,
    clause: optional(edge('JUDGES', 'Clause')),
    decision: oneOf<Decision>(),
    note: optional(text),
    made: text,
    /** The clause as it was judged. */
    wording: text,
    citation: optional(text),
    start: integer,
    outdated: boolean,
  },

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

  // Bulky parts of a document, under its id, so that listing documents does not read them.
  /** `blocks` is JSON: the paragraphs to which the reader gave a role. */
  Content: { text, pageStarts: integers, blocks: text },
  /** In a contract, `sentences` has each vector's place among its sentences. */
  Vectors: { encoder: text, data: bytes, sentences: optional(integers) },
  /** JSON: what the models found, before corrections. */
  Findings: { found: text },
  /** What a report is about: the terms of its opening and of its names, and a MinHash by which reprints are known. */
  Subject: { opening: texts, names: texts, places: texts, sketch: optional(bytes) },
  /** What a contract is compared by, to match it to the types that users name. */
  Profile: { data: bytes },
  /** What rarity and deviations read of each operative sentence. */
  Wordings: { data: bytes },
  PanelMatches: { members: texts, data: bytes },

  /** Lets its holder reach a server. Only a hash of the secret is kept. */
  ApiKey: { name: text, hash: text, writes: boolean, made: text, revoked: optional(text) },

  Stale: { topic: oneOf<StaleTopic>(), key: text },
  Lease: { holder: text, machine: text, pid: integer, expires: float },
  Job: {
    status: oneOf<JobStatus>(),
    open: boolean,
    /** Null in a job from before format 5. */
    removes: optional(boolean),
    submitted: float,
    total: integer,
    /** JSON. Erased when the job ends, so that no text outlives its document here. */
    request: optional(text),
    /** JSON for each document finished. */
    results: texts,
    error: optional(text),
  },
  /** A file that an open job was sent. It is deleted when the job ends. */
  Upload: { data: bytes },
};

export type Label = keyof typeof NODES;
export type DocumentLabel = 'Contract' | 'Report';

type Values<P> = { [K in keyof P]: P[K] extends Property<infer T> ? T : never };
export type Node<L extends Label> = L extends Label ? { id: string } & Values<(typeof NODES)[L]> : never;
export type Key<L extends Label> = keyof Node<L> & string;

/** Beside these, both stores index every id and every edge. */
const INDEXES: { [L in Label]?: Key<L>[][] } = {
  Contract: [['source'], ['fingerprint'], ['collection'], ['governingLaw'], ['effectiveDate'], ['terminationDate']],
  Report: [['source'], ['fingerprint'], ['collection'], ['publishedOn'], ['analysis']],
  Clause: [['contractType', 'rarity'], ['rarity'], ['supersededBy']],
  Element: [['partyKey'], ['contract', 'party']],
  Category: [
    ['name', 'confidence'],
    ['contract', 'name', 'confidence'],
  ],
  Provision: [
    ['name', 'presence', 'contract', 'family'],
    ['contract', 'name', 'presence'],
    ['family', 'name', 'presence'],
  ],
  Obligation: [['contract', 'position', 'clause']],
  Party: [['name'], ['key']],
  Correction: [['contract'], ['kind']],
  Verdict: [['contract']],
  Participant: [['partyKey']],
  Event: [['reportCount']],
  Vectors: [['encoder']],
  Stale: [['topic']],
  Job: [['open'], ['submitted']],
};

/** The labels whose `terms` property can be searched by keyword. */
export const SEARCHABLE = ['Mention'] as const;
export type SearchableLabel = (typeof SEARCHABLE)[number];

export const LABELS = Object.keys(NODES) as Label[];

const PROPERTIES = new Map(
  LABELS.map((label) => [label, new Map<string, Property>(Object.entries({ id: text, ...NODES[label] }))]),
);

export function propertiesOf(label: Label): ReadonlyMap<string, Property> {
  return PROPERTIES.get(label) ?? new Map();
}

/** Also the guard that keeps any name but the model's own out of a query's text. */
export function propertyOf(label: Label, key: string): Property {
  const property = propertiesOf(label).get(key);
  if (!property) throw new Error(`${label} has no property "${key}".`);
  return property;
}

export interface Edge {
  name: string;
  from: Label;
  key: string;
  to: Label;
}

export function edgesFrom(from: Label): Edge[] {
  return [...propertiesOf(from)].flatMap(([key, { edge }]) =>
    edge ? [{ name: edge.name, from, key, to: edge.to as Label }] : [],
  );
}

export function edgeOf(from: Label, key: string): Edge {
  const found = edgesFrom(from).find((edge) => edge.key === key);
  if (!found) throw new Error(`${from}.${key} is not an edge.`);
  return found;
}

export function indexesOf(label: Label): string[][] {
  return [...edgesFrom(label).map(({ key }) => [key]), ...(INDEXES[label] ?? [])];
}
