import fc from 'fast-check';
import mapValues from 'lodash/mapValues';
import sortBy from 'lodash/sortBy';
import sumBy from 'lodash/sumBy';
import { SaxesParser } from 'saxes';
import { request } from 'undici';
import { TABLES } from '../../bi/allTables';
import { MOST_FILTER_DEPTH, MOST_FILTER_TERMS } from '../../bi/query/parseExpression';
import { isComputed } from '../../bi/Table';
import { create, deleteIds } from '../../graph/changes';
import { serve } from '../../server/serve';
import { emptyGraph, ON_NEO4J, type Graph } from '../support/graph';
import { AWKWARD, countsByGraphql, csvRows, fill, linksByGraphql, odataRows } from '../support/tables';

let graph: Graph;
let server: Awaited<ReturnType<typeof serve>>;
let ids: Awaited<ReturnType<typeof fill>>;
const all: Record<string, any[]> = {};

const address = (path: string, options: Record<string, string> = {}) =>
  `${server.url}/${path}?${new URLSearchParams(options)}`;
const rows = (table: string, options?: Record<string, string>, size?: number) =>
  odataRows(address(`odata/${table}`, options), size);
const text = async (path: string, options?: Record<string, string>) => (await fetch(address(path, options))).text();
const idsOf = (found: any[]) => found.map(({ id }) => id);

beforeAll(async () => {
  graph = await emptyGraph();
  ids = await fill(graph);
  server = await serve(graph.store, graph.location, { host: '127.0.0.1', port: 0 });
  for (const { name } of TABLES) all[name] = await rows(name);
});
afterAll(() => server.close());

describe('the tables', () => {
  test('counts agree across GraphQL, OData and CSV', async () => {
    const counts = await countsByGraphql(graph);
    expect(Object.keys(counts).filter((name) => counts[name] === 0)).toEqual([]);
    expect(mapValues(all, 'length')).toEqual(counts);
    for (const { name } of TABLES) {
      expect(await text(`odata/${name}/$count`)).toBe(String(counts[name]));
      const written = all[name].map((row) => mapValues(row, (value) => String(value ?? '')));
      expect(csvRows(await text(`export/${name}.csv`, { dialect: 'verbatim' }))).toEqual(written);
    }
  });

  test.each(TABLES)("$name's keys are distinct and join, and its values have their types", ({ name, columns }) => {
    expect(new Set(idsOf(all[name])).size).toBe(all[name].length);
    for (const [column, { type, references }] of Object.entries(columns)) {
      const values = all[name].map((row) => row[column]).filter((value) => value !== null);
      const fits = {
        text: (value) => typeof value === 'string',
        integer: Number.isInteger,
        decimal: Number.isFinite,
        boolean: (value) => typeof value === 'boolean',
        date: (value) => /^\d{4}-\d\d-\d\d$/.test(value),
      }[type];
      expect({ [column]: values.filter((value) => !fits(value)) }).toEqual({ [column]: [] });
      if (references) expect(idsOf(all[references])).toEqual(expect.arrayContaining(values));
    }
  });

  test('a total that leaves out copies and templates is the one that GraphQL gives', async () => {
    const { counts, obligations } = await graph.ask(
      '{ counts(by: [], sum: YEARLY_SALARY) { nodes { count sums { currency total } } } obligations { totalCount } }',
    );
    const $filter = 'not isDuplicate and not isTemplate';
    const counted = await rows('Contracts', { $filter });
    expect([counted.length, all.Contracts.length]).toEqual([counts.nodes[0].count, counted.length + 2]);
    expect(counts.nodes[0].sums).toHaveLength(2);
    for (const { currency, total } of counts.nodes[0].sums)
      expect(
        sumBy(
          counted.filter(({ salaryCurrency }) => salaryCurrency === currency),
          'yearlySalary',
        ),
      ).toBe(total);
    expect(all.Obligations.some(({ isSuperseded }) => isSuperseded)).toBe(true);
    expect(await rows('Obligations', { $filter: `${$filter} and not isSuperseded` })).toHaveLength(
      obligations.totalCount,
    );
  });

  test("terms, obligations and links are GraphQL's", async () => {
    const { contracts, obligations } = await graph.ask(`{
      contracts(first: 99) { nodes { id familyRole family { id } term { status endsOn nextExpiry nextNoticeDay } } }
      obligations(first: 500) { nodes { id summary deadline { text } party { id } } }
    }`);
    for (const { id, familyRole, family, term } of contracts.nodes) {
      const { status: termStatus, endsOn: termEndsOn, ...next } = term;
      expect(all.Contracts).toContainEqual(
        expect.objectContaining({ id, familyRole, familyId: family.id, termStatus, termEndsOn, ...next }),
      );
    }
    for (const { id, summary, deadline, party } of obligations.nodes)
      expect(all.Obligations.find((row) => row.id === id)).toMatchObject({
        summary,
        deadline: deadline?.text ?? null,
        partyId: party?.id ?? null,
      });
    for (const { cause, effect, confidence, ...link } of await linksByGraphql(graph))
      expect(all.CausalLinks.find(({ id }) => id === `${cause.id}_${effect.id}_${link.kind}`)).toMatchObject({
        ...link,
        confidence: expect.closeTo(confidence, 9),
      });
    expect(all.CausalLinks).toContainEqual(expect.objectContaining({ statedCount: 2, independentSources: 2 }));
  });

  test('what users have said is in them', () => {
    expect(all.Contracts).toContainEqual(
      expect.objectContaining({ id: ids.dana, effectiveDate: '2020-06-01', effectiveDatePrecision: 'MONTH' }),
    );
    expect(all.Provisions).toContainEqual(
      expect.objectContaining({ contractId: ids.dana, provision: 'Non-Compete', presence: 'HAS' }),
    );
    expect(all.Clauses.filter(({ verdict }) => verdict)).toMatchObject([
      { contractId: ids.dana, verdict: 'FLAGGED', verdictNote: '-5% at most', isVerdictOutdated: false },
    ]);
    expect(idsOf(all.CausalRelations)).not.toContain(ids.rejected);
    expect(all.Parties.filter(({ isOurs }) => isOurs)).toMatchObject([{ name: 'Marlbeck Chocolate Ltd' }]);
  });

  test('a date that is only a year is its first day, and says so', () => {
    expect(all.Documents.find(({ title }) => title === AWKWARD)).toMatchObject({
      kind: 'REPORT',
      date: '2025-01-01',
      datePrecision: 'YEAR',
    });
  });
});

/** As both stores order them: null first, and text by code point. */
const order = (a, b) =>
  a === null || b === null
    ? Number(a !== null) - Number(b !== null)
    : typeof a === 'string'
      ? Buffer.compare(Buffer.from(a), Buffer.from(b))
      : a - b;
const stored = (name: string) =>
  Object.entries(TABLES.find((table) => table.name === name)!.columns).filter(([, { source }]) => !isComputed(source));

/** Filters on a table, each with what OData says of a row: true, false or null. */
function anyFilter(table: string) {
  type Said = [string, (row: any) => boolean | null];
  const RELATIONS = {
    eq: (c) => c === 0,
    ne: (c) => c !== 0,
    lt: (c) => c < 0,
    le: (c) => c <= 0,
    gt: (c) => c > 0,
    ge: (c) => c >= 0,
  };
  const related = (relation: string, a, b) =>
    (a === null) !== (b === null) ? relation === 'ne' : RELATIONS[relation](order(a, b));
  const leaf = fc.constantFrom(...stored(table)).chain(([name, { type }]) => {
    const value = fc.constantFrom(null, ...all[table].map((row) => row[name]));
    const relation = fc.constantFrom(...Object.keys(RELATIONS));
    const written = (each) => (type === 'text' && each !== null ? `'${each.replaceAll("'", "''")}'` : String(each));
    const part = fc.tuple(value, fc.nat(3), fc.nat(4)).map(([each, from, length]) =>
      [...String(each)]
        .slice(from - 1)
        .slice(0, length)
        .join(''),
    );
    const of = (work) => (row) => (row[name] === null ? null : work(row[name]));
    const ofText = {
      'contains(#,@)': (a, b) => a.includes(b),
      'startswith(#,@)': (a, b) => a.startsWith(b),
      'endswith(#,@)': (a, b) => a.endsWith(b),
      'contains(tolower(#),@)': (a, b) => a.toLowerCase().includes(b),
      'contains(toupper(concat(#,@)),@)': (a, b) => (a + b).toUpperCase().includes(b),
    };
    const numbers = {
      text: { 'length(#)': (a) => [...a].length, "indexof(#,'e')": (a) => [...a].indexOf('e') },
      date: {
        'year(#)': (a) => Number(a.slice(0, 4)),
        'month(#)': (a) => Number(a.slice(5, 7)),
        'day(#)': (a) => Number(a.slice(8)),
      },
    }[type as string];
    const alike = fc.constantFrom(...stored(table).flatMap(([other, column]) => (column.type === type ? other : [])));
    return fc.oneof(
      fc
        .tuple(relation, value)
        .map(([op, each]): Said => [`${name} ${op} ${written(each)}`, (row) => related(op, row[name], each)]),
      fc
        .tuple(relation, alike)
        .map(([op, other]): Said => [`${other} ${op} ${name}`, (row) => related(op, row[other], row[name])]),
      fc
        .array(value, { maxLength: 3 })
        .map((list): Said => [`${name} in (${list.map(written)})`, (row) => list.includes(row[name])]),
      ...(type === 'boolean' ? [fc.constant<Said>([name, (row) => row[name]])] : []),
      ...(type === 'text'
        ? [
            fc
              .tuple(fc.constantFrom(...Object.entries(ofText)), part)
              .map(([[form, work], each]): Said => [
                form.replace('#', name).replaceAll('@', () => written(each)),
                of((a) => work(a, each)),
              ]),
          ]
        : []),
      ...(numbers
        ? [
            fc
              .tuple(fc.constantFrom(...Object.entries<any>(numbers)), relation, value)
              .map(([[form, work], op, each]): Said => {
                const number = each === null ? null : work(each);
                return [`${form.replace('#', name)} ${op} ${number}`, (row) => related(op, of(work)(row), number)];
              }),
          ]
        : []),
    );
  });
  const either = (decisive: boolean, a, b) =>
    a === decisive || b === decisive ? decisive : a === null || b === null ? null : !decisive;
  const negated = (a) => (a === null ? null : !a);
  return fc.letrec<{ filter: Said }>((tie) => ({
    filter: fc.oneof(
      { maxDepth: 2 },
      leaf,
      tie('filter').map(([a, f]): Said => [`not (${a})`, (row) => negated(f(row))]),
      tie('filter').map(([a, f]): Said => [`(${a}) eq false`, (row) => f(row) === false]),
      fc
        .tuple(tie('filter'), leaf, leaf)
        .map(([[a, f], [b, g], [c, h]]): Said => [
          `${c} or not (${a}) and ${b}`,
          (row) => either(true, h(row), either(false, negated(f(row)), g(row))),
        ]),
    ),
  })).filter;
}

describe('OData', () => {
  // Neo4j plans each new query, which takes far longer than running it.
  const numRuns = ON_NEO4J ? 12 : 200;

  test.each(['Documents', 'Contracts', 'CausalLinks'])('a filter on %s keeps the rows that OData says', (table) =>
    fc.assert(
      fc.asyncProperty(anyFilter(table), async ([$filter, truth]) => {
        expect(await rows(table, { $filter, $select: 'id' })).toEqual(
          all[table].filter(truth).map(({ id }) => ({ id })),
        );
      }),
      { seed: 8, numRuns },
    ),
  );

  test.each(['Documents', 'Contracts'])('pages of %s neither repeat nor skip, in any order', (table) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.constantFrom(...stored(table).map(([name]) => name)), fc.constantFrom('asc', 'desc')), {
          minLength: 1,
          maxLength: 3,
        }),
        fc.record({ size: fc.integer({ min: 2, max: 7 }), skip: fc.nat(3), top: fc.integer({ min: 6, max: 30 }) }),
        async (keys, { size, skip, top }) => {
          const sorted = all[table].toSorted(
            (a, b) => keys.map(([name, way]) => order(a[name], b[name]) * (way === 'asc' ? 1 : -1)).find(Boolean) ?? 0,
          );
          const options = {
            $orderby: keys.map((key) => key.join(' ')).join(),
            $select: 'id',
            $skip: `${skip}`,
            $top: `${top}`,
          };
          expect(idsOf(await rows(table, options, size))).toEqual(idsOf(sorted.slice(skip, skip + top)));
        },
      ),
      { seed: 8, numRuns: numRuns / 4 },
    ),
  );

  test('a filter may be as long and as deep as the limits say', async () => {
    const long = Array(MOST_FILTER_TERMS / 2)
      .fill("title ne 'a'")
      .join(' and ');
    const deep = `${"id ne 'a' and (".repeat(MOST_FILTER_DEPTH - 1)}true${')'.repeat(MOST_FILTER_DEPTH - 1)}`;
    for (const $filter of [long, deep])
      expect(await text('odata/Contracts/$count', { $filter })).toBe(`${all.Contracts.length}`);
  });

  test('a write between pages shifts nothing, and a long sort value makes no long link', async () => {
    const party = (id: string) => ({
      id,
      name: id.repeat(4000),
      aliases: [],
      isPerson: false,
      incorporatedIn: 'Nod',
      key: id,
      corrections: [],
    });
    const page = async (url: string) =>
      (await fetch(url, { headers: { prefer: 'odata.maxpagesize=1' } })).json() as any;
    const by = ($orderby: string) => page(address('odata/Parties', { $filter: "incorporatedIn eq 'Nod'", $orderby }));
    await graph.store.write([create('Party', ['b', 'c', 'd'].map(party))]);
    const [byId, byName] = [(await by('id'))['@odata.nextLink'], (await by('name'))['@odata.nextLink']];
    await graph.store.write([create('Party', [party('a')])]);
    expect(byName.length).toBeLessThan(200);
    expect(idsOf(await odataRows(byName))).toEqual(['c', 'd']);
    await graph.store.write([deleteIds('Party', ['a', 'b'])]);
    expect(idsOf(await odataRows(byId))).toEqual(['c', 'd']);
    expect((await page(byName)).error.message).toBe(
      'The row that ended the last page is gone. Read the table again from its start.',
    );
    await graph.store.write([deleteIds('Party', ['c', 'd'])]);
  });

  test('a reply has one version header, absolute links and an empty list, whatever login is sent', async () => {
    const url = address('odata/Contracts', {
      $filter: "title eq 'none'",
      $count: 'true',
      $select: 'id,title',
      $format: 'json',
    });
    const { headers, body } = await request(url, { headers: { authorization: `Basic ${btoa('analyst:anything')}` } });
    expect(headers['odata-version']).toBe('4.0');
    expect(await body.json()).toEqual({
      '@odata.context': `${server.url}/odata/$metadata#Contracts(id,title)`,
      '@odata.count': 0,
      value: [],
    });
    expect(JSON.parse(await text('odata')).value).toEqual(
      TABLES.map(({ name }) => ({ name, kind: 'EntitySet', url: name })),
    );
  });

  test('a row is found by its key', async () => {
    const [link] = all.CausalLinks;
    expect(JSON.parse(await text(`odata/CausalLinks('${link.id}')`))).toEqual({
      '@odata.context': `${server.url}/odata/$metadata#CausalLinks/$entity`,
      ...link,
    });
    expect(JSON.parse(await text(`odata/Contracts(id='${ids.dana}')`, { $select: 'salaryAmount' }))).toMatchObject({
      '@odata.id': `${server.url}/odata/Contracts('${ids.dana}')`,
      salaryAmount: 90000,
    });
  });

  test.each([
    [
      { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'bi.example, inner', 'x-forwarded-prefix': '/law/' },
      'https://bi.example/law',
    ],
    [{ 'x-forwarded-host': 'bi.example', 'x-forwarded-port': '8080' }, 'http://bi.example:8080'],
    [{ forwarded: 'for=192.0.2.1;proto=https;host="bi.example:8443"' }, 'https://bi.example:8443'],
  ])('links are right behind a proxy that sends %j', async (headers, root) => {
    const page: any = await (
      await fetch(address('odata/Parties'), { headers: { ...headers, prefer: 'odata.maxpagesize=1' } })
    ).json();
    expect(page['@odata.context']).toBe(`${root}/odata/$metadata#Parties`);
    expect(page['@odata.nextLink'].split('?')[0]).toBe(`${root}/odata/Parties`);
  });

  test.each([
    ['odata/Contract', 404, 'There is no table "Contract". The tables are: Documents, Contracts,'],
    ["odata/Contracts('x')", 404, 'Contracts has no row with the id "x".'],
    ['odata/Contracts/title', 404, "Ask for Table, Table('id') or Table/$count."],
    ['odata/%E0', 400, 'The path has a % that starts no character.'],
    ['odata/Contracts?$expand=parties', 501, '"$expand" is not supported. The options here are: $filter, $select,'],
    ['odata/Contracts?$filtre=true', 400, '"$filtre" is not supported.'],
    ['odata/Contracts?$top=1&top=2', 400, '"top" is given twice.'],
    ['odata/Contracts?$top=-1', 400, '"top" must be a whole number from 0 up, not "-1".'],
    ['odata/Contracts?$count=1', 400, '"$count" must be true or false.'],
    ['odata/Contracts?$format=atom', 406, 'This comes only as JSON.'],
    ['odata/Contracts?$select=Title', 400, 'There is no column "Title". The columns are: id, title,'],
    ['odata/Contracts?$orderby=length(title)', 400, 'Cannot order by "length(title)".'],
    ['odata/Contracts?$orderby=nextExpiry', 400, '"nextExpiry" is worked out after the rows are read'],
    ['odata/Contracts?$skiptoken=WzFd', 400, '"$skiptoken" does not belong to this query.'],
    ['export/Contracts.xlsx', 404, 'Ask for /export/Contracts.csv'],
    ['export/Contracts.csv?$filter=title', 400, 'The filter has text'],
    ['export/Contracts.csv?dialect=tab', 400, 'The dialects are: excel, semicolon, verbatim.'],
    ['export/graph.graphml?tables=Clauses', 400, "A graph's nodes come from Contracts, Parties, Reports, Events."],
  ])('%s is refused', async (path, status, message) => {
    const response = await fetch(`${server.url}/${path}`);
    expect([response.status, await response.json()]).toEqual([
      status,
      { error: { code: `${status}`, message: expect.stringContaining(message) } },
    ]);
  });

  test('it is read-only', async () => {
    const { status, headers } = await fetch(`${server.url}/odata/Contracts('${ids.dana}')`, { method: 'DELETE' });
    expect([status, headers.get('allow'), headers.get('odata-version')]).toEqual([405, 'GET, HEAD', '4.0']);
  });
});

test('CSV takes the same options, and is a download', async () => {
  const options = {
    $filter: 'salaryAmount gt 0',
    $select: 'salaryAmount,salaryCurrency,salaryPeriod',
    $orderby: 'salaryAmount desc',
  };
  const response = await fetch(address('export/Contracts.csv', options));
  expect(response.headers.get('content-disposition')).toBe('attachment; filename="Contracts.csv"');
  expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
    '\uFEFFsalaryAmount,salaryCurrency,salaryPeriod\r\n90000,USD,year\r\n5000.5,EUR,month\r\n',
  );
});

test('GraphML is well formed, declares its keys, and has a node for each end of an edge', async () => {
  const read = async (options?: Record<string, string>) => {
    const [parser, tags] = [new SaxesParser(), { key: [], node: [], edge: [], data: [] } as Record<string, any[]>];
    parser.on('opentag', ({ name, attributes }) => tags[name]?.push(attributes));
    parser.on('text', (words) => words.trim() && (tags.data.at(-1).text = words));
    parser.write(await text('export/graph.graphml', options)).close();
    return tags;
  };
  const { key, node, edge, data } = await read();
  expect(sortBy(idsOf(node))).toEqual(sortBy(idsOf([...all.Documents, ...all.Parties, ...all.Events])));
  const pointers = sumBy(
    [...all.Contracts, ...all.Reports],
    (row) => Number(!!row.linkedToId) + Number(!!row.duplicateOfId),
  );
  expect(new Set(idsOf(edge)).size).toBe(
    pointers + sumBy(['ContractParties', 'EventParties', 'EventReports', 'CausalLinks'], (name) => all[name].length),
  );
  expect(idsOf(node)).toEqual(expect.arrayContaining(edge.flatMap(({ source, target }) => [source, target])));
  expect(idsOf(key)).toEqual(expect.arrayContaining(data.map((each) => each.key)));
  expect(data.map((each) => each.text)).toContain(AWKWARD.replace('\0\u0007', '\uFFFD\uFFFD'));
  expect(mapValues(await read({ tables: 'Events' }), 'length')).toMatchObject({
    node: all.Events.length,
    edge: all.CausalLinks.length,
  });
});
