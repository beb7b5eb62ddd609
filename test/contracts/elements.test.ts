import { analysed } from '../support/contractModels';
import { agreement, employment } from '../support/contracts';

async function read(text: string) {
  const analysis = await analysed(text);
  const elements = analysis.Element!;
  for (const { start, end, text: quoted } of elements) expect(quoted).toBe(text.slice(start, end));
  return {
    ...analysis.Contract![0],
    parties: elements.filter(({ kind }) => kind === 'PARTY'),
    element: (wanted: string) => elements.find(({ kind }) => kind === wanted),
  };
}
const supply = (...clauses: string[]) => agreement('Orrel Kites Ltd', 'Vane Toys, Inc.', ...clauses);
const job = (...clauses: string[]) => employment('Vane Toys, Inc.', 'Dana Whitlock', ...clauses);
const madeOn = (date: string, ...clauses: string[]) => supply(...clauses).replace('March 3, 2024', date);

test('a formal agreement gives all its elements', async () => {
  const contract = await read(
    job(
      'Term. The employment shall commence on April 1, 2024 and shall end on March 31, 2027.',
      'Position. The Employee shall serve as Vice President of Design and shall report to the Chief Executive Officer.',
      'Pay. The Employee shall receive a signing bonus of $20,000 and an annual base salary of $185,000, payable monthly.',
      'Law. This Agreement shall be governed by the laws of the State of\nNew York.',
    ),
  );
  expect(contract).toMatchObject({
    title: 'EMPLOYMENT AGREEMENT',
    agreementDate: '2024-03-03',
    effectiveDate: '2024-04-01',
    terminationDate: '2027-03-31',
    governingLaw: 'New York',
    role: 'Vice President of Design',
    salaryAmount: 185_000,
    salaryCurrency: 'USD',
    salaryPeriod: 'year',
    isAmendment: false,
    isTemplate: false,
    parties: [
      { value: 'Vane Toys, Inc.', isPerson: false, role: 'employer', definedName: 'Company' },
      { value: 'Dana Whitlock', isPerson: true, role: 'employee', definedName: 'Employee' },
    ],
  });
});

test('so does an offer letter', async () => {
  const contract = await read(`Fenlow Instruments, Inc.
200 Canal Street, Dayton, Ohio

November 20, 2023

Ms. Imogen Tarrant
41 Birch Avenue

Dear Imogen:

Fenlow Instruments, Inc. (the "Company") is pleased to offer you the position of Director of Quality, reporting to Owen Hale, Chief Operating Officer. Your employment will begin on January 8.

You will be paid $6,250 semi-monthly, which equals a base salary of $150,000 per year. You will also be eligible for a bonus of $30,000.

Sincerely,

Owen Hale
Chief Operating Officer
`);
  expect(contract).toMatchObject({
    agreementDate: '2023-11-20',
    effectiveDate: '2024-01-08',
    role: 'Director of Quality',
    yearlySalary: 150_000,
  });
  expect(contract.element('EFFECTIVE_DATE')).toMatchObject({ text: 'January 8', status: 'COMPUTED' });
  expect(contract.parties.map(({ value }) => value).sort()).toEqual(['Fenlow Instruments, Inc.', 'Imogen Tarrant']);
});

test.each([
  ['The parties agree to extend the Closing Date to November 30, 2020.', null],
  ['The Delivery Date under the Supply Agreement is extended until November 30, 2020.', null],
  ['The Closing Date has passed, and the term of the Supply Agreement is extended to November 30, 2020.', '2020-11-30'],
  ['The Supply Agreement shall run from the Closing Date until November 30, 2020.', '2020-11-30'],
])('the day of an act is no end of a term: %s', async (sentence, terminationDate) => {
  const contract = await read(`FIRST AMENDMENT TO SUPPLY AGREEMENT

This First Amendment to the Supply Agreement dated May 2, 2010 is made on May 3, 2020 between Orrel Kites Ltd (the "Supplier") and Vane Toys, Inc. (the "Customer").

1. ${sentence}`);
  expect(contract).toMatchObject({ terminationDate });
});

test('an amendment is marked, and has its own date and not that of what it amends', async () => {
  const contract = await read(`FIRST AMENDMENT TO SUPPLY AGREEMENT

This First Amendment to the Supply Agreement dated May 2, 2010 is made on May 3, 2020 between Orrel Kites Ltd (the "Supplier") and Vane Toys, Inc. (the "Customer").

1. Section 4 of the Supply Agreement is hereby amended by replacing "thirty" with "sixty".`);
  expect(contract).toMatchObject({ isAmendment: true, agreementDate: '2020-05-03' });
  expect((await read(supply().replace('SUPPLY', 'AMENDED AND RESTATED SUPPLY'))).isAmendment).toBe(false);
});

test.each([
  ['the 3rd day of Sept., 2005', [], '2005-09-03'],
  ['the ___ day of June, 2021', [], '2021-06'],
  ['04/05/2021', ['The first order is due by 25/06/2021.'], '2021-05-04'],
  ['04/05/2021', ['The first order is due by 06/25/2021.'], '2021-04-05'],
  ['____________, 20__', [], null],
])('made on %s %j', async (date, clauses, value) => {
  expect(await read(madeOn(date, ...clauses))).toMatchObject({
    agreementDate: value,
    effectiveDate: value,
    warnings: [],
  });
});

test('a date that could be either way round is flagged, and so is an end that depends on it', async () => {
  const contract = await read(
    madeOn('04/05/2021', 'Term. The term of this Agreement is two (2) years from the date hereof.'),
  );
  expect(contract.element('AGREEMENT_DATE')).toMatchObject({ text: '04/05/2021', value: null, status: 'AMBIGUOUS' });
  expect(contract.element('TERMINATION_DATE')).toMatchObject({ value: null, status: 'AMBIGUOUS' });
  expect(contract.warnings).toEqual(['The date 04/05/2021 could be day first or month first, so it has no value.']);
});

test.each([
  ['This Agreement shall continue for three years from the Effective Date.', '2027-03-03'],
  ['The term of this Agreement shall be eighteen (18) months, commencing on July 1, 2024.', '2026-01-01'],
  ['This Agreement shall expire on the fifth anniversary of the date hereof.', '2029-03-03'],
])('an end is computed from %j', async (clause, value) => {
  expect((await read(supply(`Term. ${clause}`))).element('TERMINATION_DATE')).toMatchObject({
    value,
    status: 'COMPUTED',
  });
});

test.each([
  'Term. This Agreement shall continue for five (5) years after the First Commercial Sale.',
  'Term. The "Effective Date" means the day on which the regulator approves the Product. The term of this Agreement is two years from the Effective Date.',
  'The options shall expire on April 30, 2029.',
  'Section 1.1 may be changed only in writing.',
])('no end is guessed from %j', async (clause) => expect((await read(supply(clause))).terminationDate).toBeNull());

test.each([
  ['a base salary of £52,500 per annum', 52_500, 'GBP', 'year'],
  ['a gross monthly salary of EUR 4.250,50', 4250.5, 'EUR', 'month'],
  ['a base salary of $240,000, paid on a semi-monthly basis', 240_000, 'USD', 'year'],
  ['a base salary of CAD $98,000 per year', 98_000, 'CAD', 'year'],
  ['wages of $27.50 per hour', 27.5, 'USD', 'hour'],
])('%s', async (words, salaryAmount, salaryCurrency, salaryPeriod) => {
  expect(await read(job(`Pay. The Company shall pay the Employee ${words}.`))).toMatchObject({
    salaryAmount,
    salaryCurrency,
    salaryPeriod,
  });
});

test('a bare dollar under Canadian law has no currency', async () => {
  const text = job(
    'The Employee shall receive a base salary of $98,000 per year.',
    'This Agreement is governed by the laws of the Province of Ontario and the laws of Canada.',
  );
  expect(await read(text)).toMatchObject({ salaryAmount: 98_000, salaryCurrency: null, governingLaw: 'Ontario' });
});

test.each([
  ['THIS AGREEMENT SHALL BE GOVERNED BY THE LAWS OF WEST VIRGINIA.', 'West Virginia'],
  ['English law governs this Agreement.', 'England and Wales'],
  ['The Supplier warrants that it is organized under the laws of Delaware.', null],
])('the law in %j', async (clause, law) => expect((await read(supply(clause))).governingLaw).toBe(law));

test('a redacted value is shown as redacted', async () => {
  const contract = await read(job('Pay. The Company shall pay the Employee a base salary of $[***] per year.'));
  expect(contract.element('SALARY')).toMatchObject({ value: null, status: 'REDACTED' });
  expect(contract).toMatchObject({ salaryAmount: null, isTemplate: false });
});

test('a placeholder is never a value, and marks a template', async () => {
  const text = employment(
    '[Company Name]',
    '______________',
    'The Employee shall serve as [Title] at a base salary of $________ per year.',
  );
  expect(await read(text.replace('March 3, 2024', '[Date]'))).toMatchObject({
    parties: [],
    agreementDate: null,
    role: null,
    salaryAmount: null,
    isTemplate: true,
  });
});

test.each([
  ['Pell and Orrel Ltd', 'Vane Toys PLC'],
  ['Vane Toys PLC', 'Pell and Orrel Ltd'],
  ['The Orrel Kite Company', 'J. R. Pell, Jr.'],
])('%s and %s are two whole names', async (...names) => {
  expect((await read(agreement(...names))).parties.map(({ value }) => value)).toEqual(names);
});

test('a party has its role, defined name and place of incorporation, and its parent is no party', async () => {
  const { parties } = await read(`LICENSE AGREEMENT

This License Agreement is made on 2 May 2020 by and between Bank of the Fens, N.A., a national bank with offices in Leeds and York ("Fens" or the "Licensee"), and Tessaly Software LLC, a Delaware limited liability company and a subsidiary of Tessaly Holdings, Inc. (the "Licensor").

1. The Licensor grants the Licensee a license to use the Software.`);
  expect(parties).toMatchObject([
    { value: 'Bank of the Fens, N.A.', role: 'licensee', definedName: 'Fens', incorporatedIn: null },
    { value: 'Tessaly Software LLC', incorporatedIn: 'Delaware' },
  ]);
});
