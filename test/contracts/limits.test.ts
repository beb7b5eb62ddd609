import { provisionsOf } from '../../corpus/facts/provisionsOf';
import { analysed } from '../support/contractModels';

const contractWith = (heading: string, clause: string) => `SERVICES AGREEMENT

This Services Agreement is made on March 1, 2020 between Pell Tools, Inc. ("Provider") and Orrel Foods LLC ("Customer").

1. Services. Provider shall maintain the ovens of Customer.

2. ${heading}. ${clause}

3. Governing Law. This Agreement is governed by the laws of the State of Ohio.
`;

async function read(heading: string, clause: string) {
  const text = contractWith(heading, clause);
  const { Element, Provision, Findings } = await analysed(text);
  const element = (wanted: string) => Element!.find(({ kind }) => kind === wanted);
  const presence = (wanted: string) =>
    Provision!.filter(({ name }) => name === wanted).map((each) => each.doubt ?? each.presence)[0] ?? 'LACKS';
  return { text, element, presence, findings: JSON.parse(Findings![0].found) };
}

const FIRST = 'The term of this Agreement is two (2) years.';

test.each([
  [
    `${FIRST} It shall renew automatically for successive one (1) year periods unless either party gives sixty (60) days' notice of non-renewal.`,
    'automatic, P12M',
    'P60D',
  ],
  [
    `${FIRST} It renews automatically for two (2) additional three-year terms unless a party gives one month's notice before the renewal date.`,
    'automatic, P36M, 2 times',
    'P1M',
  ],
  [
    `${FIRST} Customer has the option to renew this Agreement for an additional two (2) year term by notice given not more than 180 days nor less than 90 days before it expires.`,
    'option, P24M, once',
    'P90D',
  ],
  [`${FIRST} Customer may extend the term twice, each time for one year.`, 'option, P12M, 2 times', undefined],
  [`${FIRST} This Agreement may be renewed by mutual written agreement of the parties.`, 'by agreement', undefined],
  [
    `${FIRST} A Force Majeure Event shall entitle the other party to extend the Term for six months.`,
    undefined,
    undefined,
  ],
  [
    `"Contract Year" means the period commencing on the Effective Date and ending on December 31, 2020. ${FIRST}`,
    undefined,
    undefined,
  ],
  [`${FIRST} This Agreement shall not renew automatically.`, undefined, undefined],
  [
    "This Agreement shall continue for a minimum period of 24 months and thereafter until terminated by either party on 90 days' written notice.",
    'automatic',
    'P90D',
  ],
])('%s', async (clause, renewal, notice) => {
  const { element } = await read('Term', clause);
  expect(['TERMINATION_DATE', 'RENEWAL', 'NOTICE_PERIOD'].map((kind) => element(kind)?.value)).toEqual([
    '2022-03-01',
    renewal,
    notice,
  ]);
});

test.each([
  ['This Agreement shall remain in effect until terminated by either party.', 'perpetual'],
  ['This Agreement shall continue until the completion of the last Statement of Work.', 'until an event'],
  ['This Agreement shall continue for three years after the date of first commercial launch.', 'P36M'],
  ['Either party may end this Agreement if the other is in material breach.', undefined],
])('no end date comes of: %s', async (clause, term) => {
  const { element } = await read('Term', clause);
  expect([element('TERM')?.value, element('TERMINATION_DATE')?.value]).toEqual([term, undefined]);
});

test.each([
  ["Provider's total liability under this Agreement shall not exceed $500,000.", '500000 USD', 'HAS', 'LACKS'],
  [
    "Provider's total liability shall not exceed £10,000 per claim and £100,000 in the aggregate.",
    '100000 GBP',
    'HAS',
    'LACKS',
  ],
  [
    "Provider's liability is limited to the greater of EUR 2 million and the fees paid in the last year.",
    'greater of 2000000 EUR and a formula',
    'HAS',
    'LACKS',
  ],
  ["Provider's total liability shall not exceed three times the monthly fee of $4,000.", 'formula', 'HAS', 'LACKS'],
  ["Provider's total liability under this Agreement shall not exceed [***].", null, 'HAS', 'LACKS'],
  ['Neither party shall be liable for indirect or consequential damages.', undefined, 'LACKS', 'HAS'],
  [
    "Provider's liability shall not be limited to the $1,000,000 of insurance that it carries.",
    undefined,
    'LACKS',
    'LACKS',
  ],
  ['[***]', undefined, 'REDACTED', 'REDACTED'],
])('%s', async (clause, ...expected) => {
  const { element, presence } = await read('Limitation of Liability', clause);
  expect([element('LIABILITY_CAP')?.value, presence('Money Cap'), presence('Indirect Loss Exclusion')]).toEqual(
    expected,
  );
  expect(element('SALARY')).toBeUndefined();
});

test('a cap has the exceptions in its own sentence and beside it', async () => {
  const later = 'The foregoing limitation shall not apply to fraud.';
  const { element, text } = await read(
    'Liability',
    `Except for its indemnity obligations, neither party's liability shall exceed $90,000. ${later}`,
  );
  const { exceptions } = JSON.parse(element('LIABILITY_CAP')!.details!).cap;
  expect(exceptions.map(({ start, end }) => text.slice(start, end))).toEqual([
    'Except for its indemnity obligations',
    later,
  ]);
});

test('a redaction hides only what its heading could be, and anything if it has none', async () => {
  const headed = await read('Assignment', '[***]');
  expect([headed.presence('Anti-Assignment'), headed.presence('Money Cap')]).toEqual(['REDACTED', 'LACKS']);
  const bare = await read('[***]', '[***]');
  expect([bare.presence('Anti-Assignment'), bare.presence('Money Cap'), bare.presence('Governing Law')]).toEqual([
    'REDACTED',
    'REDACTED',
    'HAS',
  ]);
});

test('leave to assign is no ban, and a contract that was not read whole lacks nothing', async () => {
  const { presence, findings } = await read(
    'Assignment',
    'Either party may freely assign this Agreement without the consent of the other.',
  );
  expect(presence('Anti-Assignment')).toBe('LACKS');
  const sentences = Array(20).fill({ start: 0, end: 1 });
  expect(provisionsOf({ ...findings, unreadable: true }, 'a', sentences)).toHaveLength(48);
});
