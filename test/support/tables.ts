import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import sumBy from 'lodash/sumBy';
import { EXAMPLES, folderOf, jsonLines, type Graph } from './graph';

const example = (name: string) => readFileSync(join(EXAMPLES, name), 'utf8');
const job = (person: string, day: string, pay: string, notice = 'shall') =>
  `EMPLOYMENT AGREEMENT\n\nThis Employment Agreement is made on ${day} between Pell Tools, Inc. (the "Company") and ${person} (the "Employee").\n\n1. Salary. The Company shall pay the Employee a base salary of ${pay}.\n\n2. Law. This Agreement ${notice} be governed by the laws of the State of Ohio.\n`;

export const AWKWARD = '=HYPERLINK("x") <b>&amp; \\N\t\0\u0007 “Zoë” 😀,\r\nend';

/** A small graph with a row in every table, a copy, a template, partial dates, awkward text and users' corrections. */
export async function fill(graph: Graph) {
  const room = readdirSync(join(EXAMPLES, 'data-room')).map((name) => [name, example(`data-room/${name}`)]);
  const contracts = folderOf({
    ...Object.fromEntries(room),
    'copy.txt': example('data-room/packaging.txt'),
    'template.txt': example('data-room/packaging.txt').replace('Ferrowick Cartons Ltd', '[Supplier Name]'),
    'dana.txt': job('Dana Whitlock', 'May 1, 2020', '$90,000 per year'),
    'ines.txt': job('Ines Varga', 'June 3, 2021', '€5,000.50 per month', 'shall not'),
  });
  await graph.ingest(contracts, { kind: 'CONTRACT', collection: 'room' });
  const wire = example('reports/harbour-wire.jsonl')
    .split('\n', 7)
    .map((line) => JSON.parse(line));
  const reports = jsonLines(
    ...wire,
    { ...wire[0], id: 'copy', date: '2025-03' },
    {
      id: 'again',
      title: AWKWARD,
      date: '2025',
      text: 'The closure of Port Selden caused a shortage of cocoa beans at Marlbeck Chocolate Ltd. The shortage of cocoa beans at Marlbeck Chocolate Ltd led to layoffs.',
    },
    {
      id: 'denial',
      publisher: '',
      text: 'Managers denied that the closure of Port Selden caused the shortage of cocoa beans.',
    },
  );
  await graph.ingest(folderOf({ 'wire.jsonl': reports }), { kind: 'REPORT' });

  const { contracts: found, reports: read } = await graph.ask(
    '{ contracts(first: 99) { nodes { id source clauses { id } } } reports { nodes { source relations { id } } } }',
  );
  const named = (nodes: any[], end: string) => nodes.find(({ source }) => source.endsWith(end));
  const dana = named(found.nodes, 'dana.txt');
  const [rejected] = named(read.nodes, 'hw-002').relations;
  await graph.ask(
    `mutation($dana: ID!, $clause: ID!, $relation: ID!) {
      setElement(contract: $dana, kind: EFFECTIVE_DATE, value: "2020-06") { id }
      setProvision(contract: $dana, name: "Non-Compete", has: true) { id }
      judgeClause(clause: $clause, decision: FLAGGED, note: "-5% at most") { id }
      rejectRelation(id: $relation) { id }
      setOwnCompanies(names: ["Marlbeck Chocolate Ltd"]) { id }
    }`,
    { dana: dana.id, clause: dana.clauses[0].id, relation: rejected.id },
  );
  await graph.api.jobs.idle();
  return { dana: dana.id as string, rejected: rejected.id as string };
}

export const EVERY_LINK = '{ kinds: [CAUSE, PURPOSE, PREVENTION, CONDITION], stances: [STATED, HEDGED, DENIED] }';

export async function linksByGraphql(graph: Graph) {
  const { events } = await graph.ask('{ events(first: 1000) { nodes { id } } }');
  const links: any[] = [];
  for (const { id } of events.nodes) {
    const { causalChains } = await graph.ask(
      `query($id: ID) { causalChains(event: $id, maxLinks: 1, first: 99, where: ${EVERY_LINK}) {
        links { cause { id } effect { id } kind stance confidence independentSources } } }`,
      { id },
    );
    links.push(...causalChains.flatMap((chain: any) => chain.links));
  }
  return links;
}

/** How many rows each table should have. */
export async function countsByGraphql(graph: Graph): Promise<Record<string, number>> {
  const limits = ['TERM', 'RENEWAL', 'NOTICE_PERIOD', 'LIABILITY_CAP'];
  const all = await graph.ask(`{
    contracts(first: 99) { totalCount nodes {
      parties { id } clauses { id } deviations { kind } provisions { presence }
      elements { kind } ${limits.map((kind) => `${kind}: elements(kind: ${kind}) { kind }`).join(' ')}
    } }
    families(first: 99, includeTemplates: true) { totalCount nodes { provisions { presence } } }
    obligations(includeTemplates: true, includeDuplicates: true, includeSuperseded: true) { totalCount }
    reports(first: 99) { totalCount nodes { relations { id } } }
    events(first: 200) { totalCount nodes { parties { id } mentions(first: 50) { nodes { report { id } } } } }
    parties { totalCount } verdicts { totalCount } categoryNames
  }`);
  const categories = await graph.ask(
    `{ ${all.categoryNames.map((name: string, i: number) => `c${i}: categorised(category: "${name}") { totalCount }`)} }`,
  );
  const total = ({ nodes }: any, ...lists: string[]) =>
    sumBy(nodes, (node: any) => sumBy(lists, (list) => node[list].length));
  const held = ({ nodes }: any) =>
    nodes.flatMap((node: any) => node.provisions).filter((each: any) => each.presence !== 'LACKS').length;
  return {
    Documents: all.contracts.totalCount + all.reports.totalCount,
    Contracts: all.contracts.totalCount,
    Families: all.families.totalCount,
    Parties: all.parties.totalCount,
    ContractParties: total(all.contracts, 'parties'),
    Clauses: total(all.contracts, 'clauses'),
    ClauseCategories: sumBy(Object.values(categories), 'totalCount'),
    Provisions: held(all.contracts),
    FamilyProvisions: held(all.families),
    Deviations: total(all.contracts, 'deviations'),
    Verdicts: all.verdicts.totalCount,
    Elements: total(all.contracts, 'elements', ...limits),
    Obligations: all.obligations.totalCount,
    Reports: all.reports.totalCount,
    Events: all.events.totalCount,
    EventParties: total(all.events, 'parties'),
    EventReports: sumBy(
      all.events.nodes,
      ({ mentions }: any) => new Set(mentions.nodes.map(({ report }: any) => report.id)).size,
    ),
    CausalRelations: total(all.reports, 'relations'),
    CausalLinks: (await linksByGraphql(graph)).length,
  };
}

/** All the rows of an OData query, page after page. */
export async function odataRows(url: string, pageSize = 5000) {
  const rows: any[] = [];
  for (let next = url; next;) {
    const page: any = await (await fetch(next, { headers: { prefer: `odata.maxpagesize=${pageSize}` } })).json();
    expect(page.error).toBeUndefined();
    expect(page.value.length).toBeLessThanOrEqual(pageSize);
    rows.push(...page.value);
    next = page['@odata.nextLink'];
  }
  return rows;
}

export const csvRows = (text: string, delimiter = ','): Record<string, string>[] =>
  parse(text, { bom: true, columns: true, delimiter });
