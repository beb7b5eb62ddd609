import { partyKey } from '../../ingest/contracts/names';
import { readContract } from '../../ingest/contracts/readContract';

const values = (kind: string, text: string) =>
  readContract(text)
    .elements.filter((each) => each.kind === kind)
    .map(({ value }) => value);
const PARTIES = 'between Acme, Inc. (the "Company") and Dana Whitlock (the "Executive").';

test.each([
  ['TITLE', `Exhibit 10.1\n\nSUPPLY AGREEMENT\n\nThis Agreement is made ${PARTIES}`, ['SUPPLY AGREEMENT']],
  ['TITLE', `This Master Services Agreement is made ${PARTIES}`, ['Master Services Agreement']],
  [
    'PARTY',
    'This Agreement is made by and between Bank of the Fens, N.A., a bank with offices in Leeds and York ("Lender"), and J. R. Pell, Jr. ("Borrower").',
    ['Bank of the Fens, N.A.', 'J. R. Pell, Jr.'],
  ],
  [
    'PARTY',
    'THIS AGREEMENT is made BETWEEN:\n\n(1) Orrel Kites Ltd (the "Seller"); and\n\n(2) Vane Toys PLC (the "Buyer").',
    ['Orrel Kites Ltd', 'Vane Toys PLC'],
  ],
  ['PARTY', 'This Agreement is made between [Name] (the "Company") and ________ (the "Executive").', []],
  ['AGREEMENT_DATE', `This Agreement is made on 2 May 2020, effective as of June 1, 2020, ${PARTIES}`, ['2020-05-02']],
  ['EFFECTIVE_DATE', `This Agreement is made on 2 May 2020, effective as of June 1, 2020, ${PARTIES}`, ['2020-06-01']],
  [
    'AGREEMENT_DATE',
    `This Amendment to the Supply Agreement dated May 2, 2010 is made on May 3, 2020 ${PARTIES}`,
    ['2020-05-03'],
  ],
  [
    'TERMINATION_DATE',
    'The term of this Agreement shall begin on May 1, 2020 and end on April 30, 2023.',
    ['2023-04-30'],
  ],
  ['TERMINATION_DATE', 'The options shall expire on April 30, 2023.', []],
  ['GOVERNING_LAW', 'This Agreement is governed by the laws of the State of\nNew York.', ['New York']],
  ['GOVERNING_LAW', 'THIS AGREEMENT SHALL BE GOVERNED BY THE LAWS OF WEST VIRGINIA.', ['West Virginia']],
  ['GOVERNING_LAW', 'English law governs this Agreement.', ['England and Wales']],
  ['GOVERNING_LAW', 'The Company is organized under the laws of Delaware.', []],
])('%s in %j', (kind, text, expected) => expect(values(kind, text)).toEqual(expected));

test('spellings of one company share a key, and its namesakes do not', () => {
  expect(new Set(['The Pell & Vane Corporation', 'PELL AND VANE CORP.', 'Pell & Vane, Corp'].map(partyKey)).size).toBe(
    1,
  );
  expect(new Set(['Acme Inc.', 'Acme LLC', 'Acme Holdings Inc.'].map(partyKey)).size).toBe(3);
});
