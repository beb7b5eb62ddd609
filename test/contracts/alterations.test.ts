import { instructionIn } from '../../ingest/contracts/family/instructionIn';
import { instrumentsIn } from '../../ingest/contracts/family/instruments';
import { substitutionIn } from '../../ingest/contracts/family/substitutionIn';

test.each([
  ['Section 4.2 of the Agreement is hereby deleted in its entirety.', 'DELETES 4.2'],
  ['Sections 3 through 5 are deleted.', 'DELETES 3 4 5'],
  ['Clause 7 (Exclusivity) shall cease to apply.', 'DELETES 7'],
  ['The parties agree to remove Article IV from the Agreement.', 'DELETES 4'],
  ['Section 6 is amended to read in its entirety as follows: "6. [Reserved]."', 'DELETES 6'],
  ['Section 3(a) is amended and restated in its entirety as follows:', 'REPLACES 3.a'],
  ['Section 2 is deleted and replaced with: "The first sentence of each order governs."', 'REPLACES 2'],
  ['Exhibit B is replaced with the attached.', 'REPLACES exhibit b'],
  ['The definition of "Territory" in Section 1 is deleted and replaced with the following:', 'REPLACES term territory'],
  ['The last sentence of Section 3 is deleted.', 'MODIFIES 3'],
  ['In Section 4, "$500,000" is replaced with "$750,000".', 'MODIFIES 4'],
  ['Section 6 is amended by deleting subsection (e), and inserting the following:', 'MODIFIES 6'],
  ['Section 7 is amended by adding the following at its end:', 'MODIFIES 7'],
  ['Pursuant to Section 20, a new Section 12 is added as follows:', 'ADDS 12'],
  ['Section 5 of the Agreement is not deleted or amended.', undefined],
  ['Section 5 of the First Amendment is deleted.', undefined],
  ['Except as Section 2 is amended here, the Agreement stands.', undefined],
])('%s', (sentence, expected) => {
  const found = instructionIn(sentence, '');
  expect(found && [found.kind, ...found.cited.map(({ key }) => key)].join(' ')).toBe(expected);
});

test.each([
  ['In Section 2, "sixty (60) days" is replaced with "90 days".', { old: { length: 'P60D' }, new: { length: 'P90D' } }],
  [
    'It is amended by substituting "£9,000" for "£5,000".',
    { old: { amount: 5000 }, new: { amount: 9000, currency: 'GBP' } },
  ],
  [
    'The date is changed from May 1, 2020 to June 2, 2021.',
    { old: { date: '2020-05-01' }, new: { date: '2021-06-02' } },
  ],
  [
    'Section 7 is amended by replacing "New York" with "Texas".',
    { old: { place: 'New York' }, new: { place: 'Texas' } },
  ],
])('%s', (sentence, expected) => {
  expect(substitutionIn(sentence)).toMatchObject(expected);
});

test.each([
  [
    'It amends that certain Supply Agreement (the "Agreement"), dated as of May 1, 2020.',
    ['Supply Agreement 2020-05-01'],
  ],
  ['I refer to your offer letter dated 7 January 2022.', ['offer letter 2022-01-07']],
  ['On June 3, 2019, the parties entered into a Master Lease.', ['Master Lease 2019-06-03']],
  ['This Amendment to the Credit Agreement is made as of May 1, 2020.', ['Credit Agreement null']],
  [
    'They have a Loan Agreement dated May 1, 2020, as amended on June 1, 2021 and July 1, 2022.',
    ['Loan Agreement 2020-05-01', 'Amendment 2021-06-01', 'Amendment 2022-07-01'],
  ],
])('%s', (sentence, expected) => {
  const others = instrumentsIn(sentence, () => undefined).filter(({ isItself }) => !isItself);
  expect(others.map(({ title, date }) => `${title} ${date}`)).toEqual(expected);
});
