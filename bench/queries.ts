import mapValues from 'lodash/mapValues';
import { withGraph } from '../cli/withGraph';
import { serve } from '../server/serve';

const RUNS = 40;

const QUERIES = {
  rareClauses:
    '{ rareClauses(contractType: "employment") { nodes { number rarity rarestSentence { text } contract { title } } } }',
  explained:
    '{ rareClauses(contractType: "employment") { nodes { rarestSentence { explanation { summary usual { text } } deviations { usual } } } } }',
  missing: '{ contracts { nodes { missingClauses { topic peerShare example { text } } } } }',
  search: '{ search(text: "Who pays the legal fees if the executive has to sue?") { score sentence { text } } }',
  structure:
    '{ contracts(first: 5) { nodes { lines { class text } definitions { term uses { start } } crossReferences { target { citation } } } } }',
  fiveContracts:
    '{ contracts(first: 5) { nodes { text parties { name } sentences { text kind likelihood } clauses { number } } } }',
  filter: '{ contracts(where: { governingLaw: { eq: "Delaware" } }) { totalCount nodes { title effectiveDate } } }',
  company:
    '{ contracts(where: { party: { contains: "group" }, governingLaw: { eq: "New York" } }) { totalCount nodes { effectiveDate terminationDate sentences(category: "Non-Compete") { text } } } }',
  hasAndLacks:
    '{ contracts(where: { category: { eq: "Anti-Assignment" }, not: { category: { eq: "Cap On Liability" } } }, orderBy: { field: EFFECTIVE_DATE }) { totalCount nodes { title } } }',
  categorised: '{ categorised(category: "Non-Compete") { totalCount nodes { sentence { text } contract { title } } } }',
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
  chains:
    '{ causalChains(about: "coffee quota talks fail") { links { cause { label } effect { label } evidence { sentence { text } } } } }',
  chainsFromAHub:
    '{ causalChains(about: "fall in the dollar") { joins { asEffect { text } asCause { text } } links { cause { label } effect { label } independentSources evidence { sentences { text } report { title } } } } }',
  paths:
    '{ causalPaths(fromAbout: "fall in oil prices", toAbout: "suspended debt payments") { links { effect { label } } } }',
  commonCauses: '{ commonCauses(about: "lower earnings") { label independentSources } }',
};

/** Milliseconds for each question over HTTP, one at a time, on a database that is already filled. */
export function queries(db: string): Promise<object> {
  return withGraph(db, { create: false }, async (store) => {
    const server = await serve(store, db, { host: '127.0.0.1', port: 0 });
    const times: Record<string, number[]> = {};
    try {
      for (const [name, query] of Object.entries(QUERIES)) {
        const all: number[] = [];
        for (let run = 0; run < 2 * RUNS; run++) all.push(await timed(server.url, query));
        times[name] = all.slice(RUNS).sort((a, b) => a - b);
      }
    } finally {
      await server.close();
    }
    return mapValues(times, (sorted) => ({ median: sorted[RUNS / 2], p95: sorted[RUNS * 0.95 - 1] }));
  });
}

export async function timed(url: string, query: string, variables?: object): Promise<number> {
  const started = performance.now();
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables }),
  });
  const { errors } = (await response.json()) as { errors?: unknown };
  if (errors) throw new Error(JSON.stringify(errors));
  return performance.now() - started;
}
