import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { create, deleteIds } from '../../graph/changes';
import { and, isIn } from '../../graph/filter';
import { removeDocuments } from '../../ingest/remove';
import { hasStatus, statusOn, TermStatus } from '../../questions/portfolio/status';
import { emptyGraph, EXAMPLES, folderOf, models, type Graph } from '../support/graph';
import { anyTerm } from '../support/terms';

const ROOM = join(EXAMPLES, 'data-room');
const room = Object.fromEntries(readdirSync(ROOM).map((name) => [name, readFileSync(join(ROOM, name), 'utf8')]));
const MARLBECK = 'Marlbeck Chocolate Ltd (the "Customer")';
const TARNSIDE = `${MARLBECK} and Tarnside Haulage Ltd (the "Carrier")`;
const job = (person: string, pay: string) =>
  `EMPLOYMENT AGREEMENT\n\nThis Employment Agreement is made on May 1, 2020 between Pell Tools, Inc. (the "Company") and ${person} (the "Employee").\n\n1. Salary. The Company shall pay the Employee a base salary of ${pay}.\n\n2. Law. This Agreement is governed by the laws of the State of Ohio.\n`;

const files = {
  ...room,
  'packaging-copy.txt': room['packaging.txt'],
  'template.txt': room['packaging.txt'].replace('Ferrowick Cartons Ltd', '[Supplier Name]'),
  // The same title and day with another carrier, and the same carrier on another day.
  'other-carrier.txt': room['haulage-amendment-1.txt'].replace('Tarnside Haulage', 'Wrenfold Freight'),
  'other-day.txt': room['haulage-amendment-1.txt'].replace('1 April 2016', '9 May 2011'),
  'dana.txt': job('Dana Whitlock', '$90,000 per year'),
  'omar.txt': job('Omar Rusk', '$5,000 per month'),
  'ines.txt': job('Ines Varga', '€70,000 per year'),
  'leo.txt': job('Leo Brandt', '[***] per year'),
  'dana-letter.txt':
    'Pell Tools, Inc.\n\nMarch 3, 2022\n\nDana Whitlock\n\nDear Dana,\n\nI refer to the Employment Agreement dated May 1, 2020 between you and Pell Tools, Inc. Your salary, currently $90,000, will be increased to $99,000. All other terms remain unchanged.\n\nSincerely,\nPell Tools, Inc.\n',
};

let graph: Graph;
let folder: string;
let ids: Record<string, string>;
const nameOf = ({ source }) => basename(source, '.txt');

beforeAll(async () => {
  graph = await emptyGraph();
  await graph.ingest((folder = folderOf(files)), { collection: 'room' });
  ids = Object.fromEntries((await graph.store.find('Contract')).map((each) => [nameOf(each), each.id]));
});

const family = async (name: string, fields: string) =>
  (await graph.ask(`{ document(id: "${ids[name]}") { ... on Contract { family { ${fields} } } } }`)).document.family;
const members = async (name: string) => (await family(name, 'contracts { source }')).contracts.map(nameOf);
const masters = async (where: string, rest = '') =>
  (await graph.ask(`{ families(where: ${where} ${rest}) { nodes { master { source } } } }`)).families.nodes
    .map(({ master }) => nameOf(master).replace('-copy', ''))
    .sort();
const presence = async (name: string, provision: string) => {
  const [{ presence, doubt }] = (await family(name, `provisions(names: ["${provision}"]) { presence doubt }`))
    .provisions;
  return doubt ?? presence;
};
const derived = async () => {
  const { Contract, Family, Term, Provision, Clause, Alteration, CitedAgreement, Obligation } = await graph.dump();
  return { Contract, Family, Term, Provision, Clause, Alteration, CitedAgreement, Obligation };
};

/** Checks what holds while a correction stands, and that undoing it leaves all as it was. */
async function whileCorrected(mutation: string, check: () => Promise<void>) {
  const before = await derived();
  const { made } = await graph.ask(`mutation { made: ${mutation} { id } }`);
  try {
    await check();
  } finally {
    await graph.ask(`mutation { undoCorrection(id: "${made.id}") { id } }`);
  }
  expect(await derived()).toEqual(before);
}

/** Checks what holds while there are more documents, and that removing them leaves all as it was. */
async function withMore(more: Record<string, string>, check: () => Promise<void>) {
  const before = await derived();
  const added = await graph.ingest(folderOf(more));
  try {
    await check();
  } finally {
    await removeDocuments(
      graph.store,
      models,
      added.map(({ id }) => id),
    );
  }
  expect(await derived()).toEqual(before);
}

describe('families', () => {
  test('documents join their master, and look-alikes do not', async () => {
    expect(await members('haulage-master')).toEqual(['haulage-master', 'haulage-amendment-1', 'haulage-schedule']);
    expect(await members('cleaning')).toEqual(['cleaning', 'cleaning-termination']);
    expect(await members('dana')).toEqual(['dana', 'dana-letter']);
    for (const name of ['other-carrier', 'other-day', 'omar']) expect(await members(name)).toEqual([name]);
    const { absentAgreements } = await graph.ask('{ absentAgreements { nodes { title date contract { source } } } }');
    expect(
      absentAgreements.nodes.map(({ title, date, contract }) => `${nameOf(contract)}: ${title} ${date}`).sort(),
    ).toEqual([
      'other-carrier: Haulage Services Agreement 2016-04-01',
      'other-day: Haulage Services Agreement 2011-05-09',
      'software-amendment-2: Software Licence Agreement 2018-05-12',
    ]);
  });

  test('an amendment resets the cap and the salary, and strikes out clauses', async () => {
    const { liabilityCap, master } = await family(
      'haulage-master',
      'liabilityCap { amount currency exceptions { text } } master { liabilityCap { amount } clauses { number supersededBy { id } alterations { kind } } }',
    );
    expect(liabilityCap).toEqual({
      amount: 1_000_000,
      currency: 'GBP',
      exceptions: [{ text: expect.stringContaining('fraud') }],
    });
    expect(master.liabilityCap.amount).toBe(250_000);
    expect(
      master.clauses
        .filter(({ supersededBy }) => supersededBy)
        .map(({ number, alterations }) => `${number} ${alterations[0].kind}`),
    ).toEqual(['4.1 REPLACES', '5 DELETES']);
    expect((await family('dana', 'salary { amount per }')).salary).toEqual({ amount: 99_000, per: 'year' });
  });

  test('later documents change the term, and a schedule is ended alone', async () => {
    const cites = `between ${TARNSIDE}. It refers to the Haulage Services Agreement dated 1 April 2016 (the "Agreement").`;
    const more = {
      'second.txt': `AMENDMENT NO. 2\n\nThis Amendment is made on 2 February 2026 ${cites}\n\n1. The term of the Agreement is extended for an additional eighteen (18) months.\n\n2. In clause 3, "90 days" is replaced with "30 days".\n\n3. This Amendment is governed by the laws of Scotland.\n`,
      'work.txt': `STATEMENT OF WORK NO. 1\n\nThis Statement of Work is made on 5 May 2025 under the Haulage Services Agreement dated 1 April 2016 between ${TARNSIDE}.\n\n1. The Carrier shall move the old ovens. This Statement of Work expires on 31 December 2028.\n`,
      'stop.txt': `NOTICE OF TERMINATION\n\nThis notice is given on 1 June 2026 by ${TARNSIDE.replace(' and ', ' to ')}.\n\n1. The Customer hereby terminates Statement of Work No. 1 under the Haulage Services Agreement dated 1 April 2016, effective 31 August 2026.\n`,
    };
    await withMore(more, async () => {
      const found = await family(
        'haulage-master',
        'governingLaw term { endsOn noticePeriod terminatedOn } contracts { source term { terminatedOn } }',
      );
      expect(found).toMatchObject({
        governingLaw: 'England and Wales',
        term: { endsOn: '2027-09-30', noticePeriod: 'P30D', terminatedOn: null },
      });
      expect(found.contracts.filter(({ term }) => term.terminatedOn === '2026-08-31').map(nameOf)).toEqual([
        'work',
        'stop',
      ]);
    });
  });

  test('letters and notices renew a contract or end it, and a copy cites what its original does', async () => {
    const lease = (tenant: string) =>
      `EQUIPMENT LEASE AGREEMENT\n\nThis Equipment Lease Agreement is made on March 1, 2021 between Orlo Plant Hire LLC (the "Lessor") and ${tenant} (the "Lessee").\n\n1. Rent. The Lessee shall pay the rent monthly.\n\n2. Term. This Agreement shall expire on February 29, 2024. The Lessee may renew this Agreement for two years by written notice.\n`;
    const renewal =
      'NOTICE OF RENEWAL\n\nNovember 1, 2023\n\nUnder the Equipment Lease Agreement dated March 1, 2021 between Orlo Plant Hire LLC and Brisk Paving Inc., Brisk Paving Inc. hereby exercises its option to renew the Agreement for a term ending February 28, 2026.\n';
    const more = {
      'brisk.txt': lease('Brisk Paving Inc.'),
      'renewal.txt': renewal,
      'renewal-copy.txt': renewal,
      'quay.txt': lease('Quayside Marine Corp.'),
      'leaving.txt':
        'Quayside Marine Corp.\n\nJune 2, 2022\n\nOrlo Plant Hire LLC\n\nRe: Termination of Equipment Lease Agreement\n\nDear Sirs,\n\nPlease take this letter as our notice of termination of the Equipment Lease Agreement dated March 1, 2021. The termination will be effective September 30, 2022.\n\nSincerely,\nQuayside Marine Corp.\n',
      'parting.txt':
        'SEPARATION AGREEMENT\n\nThis Separation Agreement is made on July 5, 2023 between Pell Tools, Inc. (the "Company") and Omar Rusk (the "Employee").\n\n1. The Employment Agreement dated May 1, 2020 is terminated as of July 31, 2023.\n\n2. The Employee releases the Company from all claims.\n',
    };
    await withMore(more, async () => {
      const { families, contracts } = await graph.ask(`{
        families(first: 50) { nodes { master { source } term { endsOn terminatedOn } } }
        contracts(where: { source: { contains: "renewal" } }) { nodes { citedAgreements { target { source } } } } }`);
      expect(Object.fromEntries(families.nodes.map(({ master, term }) => [nameOf(master), term]))).toMatchObject({
        brisk: { endsOn: '2026-02-28', terminatedOn: null },
        quay: { endsOn: '2024-02-29', terminatedOn: '2022-09-30' },
        omar: { terminatedOn: '2023-07-31' },
      });
      expect(contracts.nodes.map(({ citedAgreements }) => nameOf(citedAgreements[0].target))).toEqual([
        'brisk',
        'brisk',
      ]);
    });
  });

  test("a relative's amendment stays out of the family", async () => {
    const raise = (person: string) =>
      `AMENDMENT TO EMPLOYMENT AGREEMENT\n\nThis Amendment is made on June 1, 2021 between Pell Tools, Inc. (the "Company") and ${person} (the "Employee"). It amends the Employment Agreement dated May 1, 2020.\n\n1. Section 1 is deleted.\n`;
    const more = {
      'father.txt': job('Michael Lloyd Crane', '$80,000 per year'),
      'own.txt': raise('Mike L. Crane'),
      'son.txt': raise('Michael E. Crane'),
      'wife.txt': raise('Martha Crane'),
    };
    await withMore(more, async () => {
      const { contracts } = await graph.ask(
        '{ contracts(where: { source: { contains: "father" } }) { nodes { family { contracts { source } } } } }',
      );
      expect(contracts.nodes[0].family.contracts.map(nameOf)).toEqual(['father', 'own']);
    });
  });

  test('a restatement starts afresh', async () => {
    const text = `AMENDED AND RESTATED HAULAGE SERVICES AGREEMENT\n\nThis Agreement is made on 1 July 2024 between ${TARNSIDE}. It amends and restates the Haulage Services Agreement dated 1 April 2016.\n\n1. The Carrier shall collect the goods weekly.\n\n2. This Agreement shall expire on 30 June 2030.\n`;
    await withMore({ 'restated.txt': text }, async () => {
      const found = await family(
        'haulage-master',
        'master { source } liabilityCap { amount } term { endsOn renews } contracts { source supersededBy { id } }',
      );
      expect([nameOf(found.master), found.liabilityCap, found.term]).toEqual([
        'restated',
        null,
        { endsOn: '2030-06-30', renews: false },
      ]);
      expect(found.contracts.filter(({ supersededBy }) => supersededBy).map(nameOf)).toEqual([
        'haulage-master',
        'haulage-amendment-1',
      ]);
    });
  });

  test('a master that is removed leaves a family without it, and comes back to the same graph', async () => {
    const before = await derived();
    await removeDocuments(graph.store, models, [ids['haulage-master']]);
    expect(await family('haulage-schedule', 'masterAbsent documentCount')).toEqual({
      masterAbsent: true,
      documentCount: 2,
    });
    expect(await presence('haulage-schedule', 'Anti-Assignment')).toBe('MASTER_ABSENT');
    await graph.ingest(folder, { collection: 'room' });
    expect(await derived()).toEqual(before);
    expect(
      await masters(
        '{ liabilityCap: { amount: { eq: 1000000 } }, contractType: { isNull: false }, has: ["Insurance"] }',
      ),
    ).toEqual(['haulage-master']);
  });

  test('a user moves a document to a family, or out of one', async () => {
    await whileCorrected(`linkContract(contract: "${ids['haulage-amendment-1']}", to: null)`, async () => {
      expect(await family('haulage-master', 'documentCount liabilityCap { amount }')).toEqual({
        documentCount: 2,
        liabilityCap: { amount: 250_000 },
      });
      expect(await presence('haulage-master', 'Exclusivity')).toBe('HAS');
    });
    await whileCorrected(
      `linkContract(contract: "${ids['software-amendment-2']}", to: "${ids.packaging}")`,
      async () => {
        expect((await family('packaging', 'term { endsOn }')).term.endsOn).toBe('2027-02-28');
      },
    );
    const link = (to: string) =>
      graph.errorOf(`mutation { linkContract(contract: "${ids.omar}", to: "${to}") { id } }`);
    expect(await link(ids.omar)).toBe('A contract cannot be linked to itself or to a copy of itself.');
    expect(await link('none')).toBe('No contract has the id "none".');
    expect(await link(ids.dana)).toMatch(/^Say in "as" what it is/);
  });
});

describe('terms', () => {
  test('the calendar has renewals, extensions and days for notice, with their passages', async () => {
    const { calendar } = await graph.ask(
      '{ calendar(from: "2027-01", to: "2027-03") { unknownCount nodes { kind date renews contract { source } term { sources { kind passages { text } } } } } }',
    );
    expect(
      calendar.nodes.map(
        ({ kind, date, renews, contract }) => `${date} ${kind} ${renews} ${nameOf(contract).slice(0, 7)}`,
      ),
    ).toEqual(['2027-02-28 EXPIRY false softwar', '2027-03-01 NOTICE false packagi', '2027-03-31 EXPIRY true haulage']);
    expect(calendar.unknownCount).toBe(6);
    expect(calendar.nodes[2].term.sources).toContainEqual({
      kind: 'TERMINATION_DATE',
      passages: [{ text: 'This Agreement shall continue until 31 March 2019.' }],
    });
    expect(await graph.errorOf('{ calendar(from: "2027", to: "2026") { totalCount } }')).toMatch(
      /^"to" is 2026, which is before 2027-01-01/,
    );
  });

  test('a status is as of a day', async () => {
    expect(await masters('{ term: { status: [TERMINATED], asOf: "2025-07-01" } }')).toEqual(['cleaning']);
    expect(await masters('{ term: { status: [TERMINATED], asOf: "2025-06-30" } }')).toEqual([]);
    const { term } = await family(
      'haulage-master',
      'term { lastNoticeDay(asOf: "2027-01-15") nextNoticeDay(asOf: "2027-01-15") }',
    );
    expect(term).toEqual({ lastNoticeDay: '2026-12-31', nextNoticeDay: '2028-01-01' });
    expect(await graph.errorOf('{ families { nodes { term { status(asOf: "2027") } } } }')).toMatch(
      /^"asOf" must be a day/,
    );
  });

  test('the store gives each term the status that the term itself has', async () => {
    const terms = fc
      .sample(anyTerm, { seed: 8, numRuns: 150 })
      .map((term, i) => ({ ...term, id: `t${i}`, contract: ids.omar }));
    const own = terms.map(({ id }) => id);
    await graph.store.write([create('Term', terms)]);
    for (const status of Object.values(TermStatus)) {
      const found = await graph.store.find('Term', { where: and(isIn('id', own), hasStatus([status], '2021-06-15')) });
      expect(found.map(({ id }) => id).sort()).toEqual(
        terms.flatMap((term) => (statusOn(term, '2021-06-15') === status ? term.id : [])).sort(),
      );
    }
    await graph.store.write([deleteIds('Term', own)]);
  });

  test('a corrected term moves the dates', async () => {
    const set = (kind: string, value: string) =>
      `setElement(contract: "${ids.omar}", kind: ${kind}, value: "${value}")`;
    await whileCorrected(set('TERM', 'P2Y'), () =>
      whileCorrected(set('RENEWAL', 'automatic, 6 months'), async () => {
        expect((await family('omar', 'term { nextExpiry(asOf: "2022-06-01") }')).term.nextExpiry).toBe('2022-11-01');
      }),
    );
    for (const kind of ['TERM', 'RENEWAL', 'NOTICE_PERIOD', 'LIABILITY_CAP'])
      expect(await graph.errorOf(`mutation { ${set(kind, 'soon')} { id } }`)).toMatch(/^"soon" is not a/);
  });
});

describe('has and lacks', () => {
  test('a redacted cap is not lacked, and copies and templates stay out', async () => {
    expect(await masters('{ has: ["anti assignment"], lacks: ["Money Cap"] }')).toEqual(['packaging']);
    expect(await masters('{ has: ["Anti-Assignment"], lacks: ["Money Cap"] }', 'includeTemplates: true')).toEqual([
      'packaging',
      'template',
    ]);
    expect(await masters('{ has: ["Anti-Assignment"], unsure: ["Money Cap"] }')).toEqual(['cleaning']);
    expect(await graph.errorOf('{ families(where: { lacks: ["Cap"] }) { totalCount } }')).toMatch(
      /^There is no provision "Cap"/,
    );
  });

  test('a family gains what a schedule has and loses what is deleted, and a schedule alone lacks nothing', async () => {
    expect([await presence('haulage-master', 'Insurance'), await presence('haulage-master', 'Exclusivity')]).toEqual([
      'HAS',
      'LACKS',
    ]);
    const { contracts } = await family(
      'haulage-master',
      'contracts { provisions(names: ["Insurance", "Governing Law"]) { presence } }',
    );
    expect([contracts[0], contracts[2]].map(({ provisions }) => provisions.map(({ presence }) => presence))).toEqual([
      ['LACKS', 'HAS'],
      ['HAS', 'UNSURE'],
    ]);
  });

  test('a contract in another language lacks nothing', async () => {
    const text =
      'CONTRAT\n\nLe fournisseur livre les marchandises au client dans les trente jours qui suivent la commande, et le client paie le prix à la réception de la facture. La responsabilité du fournisseur est limitée au prix des marchandises.\n';
    const [{ id }] = await graph.ingest(folderOf({ 'contrat.txt': text }), { kind: 'CONTRACT' });
    const { document } = await graph.ask(
      `{ document(id: "${id}") { ... on Contract { family { provisions { doubt } } } } }`,
    );
    await removeDocuments(graph.store, models, [id]);
    expect(new Set(document.family.provisions.map(({ doubt }) => doubt))).toEqual(new Set(['UNREADABLE']));
  });

  test('a user settles a doubt', () =>
    whileCorrected(`setProvision(contract: "${ids.cleaning}", name: "money cap", has: false)`, async () => {
      expect(await presence('cleaning', 'Money Cap')).toBe('LACKS');
    }));
});

describe('obligations', () => {
  const bound = async (args: string) =>
    (
      await graph.ask(
        `{ obligations(contracts: { source: { contains: "haulage-master" } } ${args}) { nodes { clause { number } party { name isOurs } } } }`,
      )
    ).obligations.nodes.map(({ clause, party }) => `${clause.number}${party ? (party.isOurs ? ' us' : ' them') : ''}`);

  test('each side has its own and those of every party, without what was deleted', async () => {
    expect(await graph.errorOf('{ obligations(binds: US) { totalCount } }')).toMatch(/^Name your own companies first/);
    await whileCorrected('setOwnCompanies(names: ["MARLBECK CHOCOLATE LIMITED", "Nobody Inc"])', async () => {
      expect((await graph.ask('{ ownCompanies { parties { name } } }')).ownCompanies).toEqual([
        { parties: [{ name: 'Marlbeck Chocolate Ltd' }] },
        { parties: [] },
      ]);
      expect(await bound('binds: US')).toEqual(['2 us', '6']);
      expect(await bound('binds: US, includeSuperseded: true')).toEqual(['2 us', '5 us', '6']);
      expect(await bound('binds: THEM, where: { modality: [MUST] }')).toEqual([
        '1.1(a) them',
        '1.1(b) them',
        '1.1(c) them',
      ]);
    });
  });

  test('they follow a corrected party', () =>
    whileCorrected(
      `setParties(contract: "${ids['haulage-master']}", parties: [{ name: "Kelder Vans Ltd", definedName: "Carrier" }])`,
      async () => {
        expect(await bound('where: { party: { contains: "kelder" }, hasDeadline: true }')).toEqual(['1.1(c) them']);
      },
    ));

  test("a review has the family's dates and the key obligations", async () => {
    const { review } = await graph.ask(
      `{ review(contract: "${ids['haulage-master']}") { dates { status } keyObligations { summary deadline } html } }`,
    );
    expect(review.dates.status).toBe('IN_FORCE');
    expect(review.keyObligations.slice(0, 3)).toContainEqual({
      summary: 'The Customer shall pay each invoice within 30 days after receipt',
      deadline: 'within 30 days after receipt',
    });
    expect(review.html).toMatch(/Give notice by[^]*Key obligations/);
  });
});

describe('counts', () => {
  const groups = async (args: string, fields: string) =>
    (await graph.ask(`{ counts(${args}) { nodes { ${fields} } } }`)).counts.nodes;
  const PELL = 'where: { party: { contains: "pell" } }';

  test('currencies and periods are never added, and unknown amounts are counted', async () => {
    expect(
      await groups(
        `of: FAMILIES, by: [LAW], sum: SALARY, ${PELL}`,
        'governingLaw count unknownCount sums { currency per total }',
      ),
    ).toEqual([
      {
        governingLaw: 'Ohio',
        count: 4,
        unknownCount: 1,
        sums: [
          { currency: 'EUR', per: 'year', total: 70_000 },
          { currency: 'USD', per: 'month', total: 5000 },
          { currency: 'USD', per: 'year', total: 99_000 },
        ],
      },
    ]);
    const [{ sums }] = await groups(`of: FAMILIES, sum: YEARLY_SALARY, ${PELL}`, 'sums { currency total count }');
    expect(sums[1]).toEqual({ currency: 'USD', total: 159_000, count: 2 });
  });

  test('templates and copies count only if asked for', async () => {
    const counted = async (args: string) =>
      (await groups(`where: { title: { contains: "packaging" } } ${args}`, 'count'))[0].count;
    expect([
      await counted(''),
      await counted('includeTemplates: true'),
      await counted('includeDuplicates: true'),
      await counted('collection: "none"'),
    ]).toEqual([1, 2, 2, 0]);
  });

  test('groups are by party, provision, collection and month, and an unknown key has its own', async () => {
    expect(
      (await groups('of: FAMILIES, by: [PARTY], first: 2', 'party { name } count')).map(
        ({ party, count }) => `${party.name} ${count}`,
      ),
    ).toEqual(['Marlbeck Chocolate Ltd 6', 'Pell Tools, Inc. 4']);
    const whole = 'of: FAMILIES, where: { familyRole: AGREEMENT, party: { contains: "marlbeck" } }';
    expect(await groups(`${whole}, by: [CATEGORY], first: 48`, 'category count unsureCount')).toContainEqual({
      category: 'Money Cap',
      count: 1,
      unsureCount: 1,
    });
    expect(await groups(`${whole}, by: [COLLECTION, END_MONTH]`, 'collection endMonth count unknownCount')).toEqual([
      { collection: 'room', endMonth: '2019-03', count: 1, unknownCount: 0 },
      { collection: 'room', endMonth: '2027-09', count: 1, unknownCount: 0 },
      { collection: 'room', endMonth: null, count: 1, unknownCount: 1 },
    ]);
  });
});
