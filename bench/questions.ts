const TYPES = ['employment', 'severance', 'credit', 'nda', 'software-license'];
const LAWS = ['New York', 'Delaware', 'California', 'Texas', 'Ohio'];
const CATEGORIES = ['Anti-Assignment', 'Non-Compete', 'Governing Law', 'Insurance', 'Audit Rights'];
const SEARCHES = [
  'Who pays the legal fees if the executive has to sue?',
  'termination for convenience',
  'Can the company assign the agreement without consent?',
  'source code escrow',
  'notice',
  'interest on late payments',
  'What happens to stock options after a change of control?',
  'confidential information must be returned or destroyed',
  'shares of the company rose after the merger',
  'force majeure',
];
const HAPPENINGS = [
  'coffee quota talks fail',
  'fall in the dollar',
  'Ecuador earthquake',
  'higher interest rates',
  'strike by Brazilian seamen',
  'tariffs on Japanese electronics',
  'drought cuts the wheat crop',
  'oil prices rise',
  'stock market crash',
  'lower earnings',
];

/** What lawyers and analysts ask. A list is asked in turn. */
export const QUESTIONS: Record<string, string | string[]> = {
  rareClauses: TYPES.map(
    (type) =>
      `{ rareClauses(contractType: "${type}") { nodes { number rarity rarestSentence { text } contract { title } } } }`,
  ),
  rareClausesByLaw: LAWS.map(
    (law) =>
      `{ rareClauses(where: { governingLaw: { eq: "${law}" } }) { nodes { number rarity text contract { title } } } }`,
  ),
  explained: TYPES.map(
    (type) =>
      `{ rareClauses(contractType: "${type}") { nodes { rarestSentence { explanation { summary usual { text } } deviations { usual } } } } }`,
  ),
  missing: '{ contracts { nodes { missingClauses { topic peerShare example { text } } } } }',
  search: SEARCHES.map((text) => `{ search(text: "${text}") { score sentence { text } } }`),
  structure:
    '{ contracts(first: 5) { nodes { lines { class text } definitions { term uses { start } } crossReferences { target { citation } } } } }',
  fiveContracts:
    '{ contracts(first: 5) { nodes { text parties { name } sentences { text kind likelihood } clauses { number } } } }',
  filter: LAWS.map(
    (law) => `{ contracts(where: { governingLaw: { eq: "${law}" } }) { totalCount nodes { title effectiveDate } } }`,
  ),
  reports: ['1987-03', '1987-04-07', '1987-06', '1987-10-19'].map(
    (date) => `{ reports(where: { publishedOn: { eq: "${date}" } }) { totalCount nodes { title } } }`,
  ),
  company: ['group', 'bank', 'pharma', 'holdings', 'systems'].map(
    (name, i) =>
      `{ contracts(where: { party: { contains: "${name}" }, governingLaw: { eq: "${LAWS[i]}" } }) { totalCount nodes { title effectiveDate terminationDate } } }`,
  ),
  hasAndLacks: CATEGORIES.map(
    (name) =>
      `{ contracts(where: { has: ["${name}"], lacks: ["Cap On Liability"] }, orderBy: { field: EFFECTIVE_DATE }) { totalCount nodes { title } } }`,
  ),
  categorised: CATEGORIES.map(
    (name) => `{ categorised(category: "${name}") { totalCount nodes { sentence { text } contract { title } } } }`,
  ),
  countByLaw:
    '{ counts(by: [LAW, TYPE], sum: YEARLY_SALARY, where: { has: ["Governing Law"], effectiveDate: { gte: "2000" } }) { nodes { governingLaw contractType count sums { currency total } unknownCount } } }',
  countByParty: '{ counts(by: [PARTY], where: { not: { has: ["Money Cap"] } }) { nodes { party { name } count } } }',
  countByCategory:
    '{ counts(of: FAMILIES, by: [CATEGORY], where: { term: { status: [IN_FORCE] } }) { nodes { category count unsureCount } } }',
  countAllByCategory: '{ counts(by: [CATEGORY]) { nodes { category count unsureCount } } }',
  calendar:
    '{ calendar(from: "2027-01", to: "2027-03") { unknownCount nodes { kind date contract { title } term { sources { passages { text } } } } } }',
  noCap:
    '{ families(where: { has: ["Anti-Assignment"], lacks: ["Money Cap"] }) { totalCount nodes { master { title } provisions(names: ["Anti-Assignment"]) { passages { text } } } } }',
  obligations:
    '{ obligations(where: { party: { contains: "bank" }, hasDeadline: true }) { totalCount nodes { summary deadline { text } party { name } } } }',
  allObligations: '{ obligations { totalCount nodes { summary } } }',
  events: '{ events { nodes { label reportCount } } }',
  chains: HAPPENINGS.map(
    (about) =>
      `{ causalChains(about: "${about}") { links { cause { label } effect { label } evidence { sentence { text } } } } }`,
  ),
  chainsFromAHub:
    '{ causalChains(about: "fall in the dollar") { joins { asEffect { text } asCause { text } } links { cause { label } effect { label } independentSources evidence { sentences { text } report { title } } } } }',
  paths:
    '{ causalPaths(fromAbout: "fall in oil prices", toAbout: "suspended debt payments") { links { effect { label } } } }',
  commonCauses: '{ commonCauses(about: "lower earnings") { label independentSources } }',
};
