import fc from 'fast-check';
import { findObligations } from '../../ingest/contracts/obligations/findObligations';
import { readStructure } from '../../ingest/contracts/readStructure';
import { oneLine } from '../../ingest/text/Range';

function read(body: string) {
  const text = `SUPPLY AGREEMENT\n\n1. Duties\n${body}\n\n2. Law\nThis Agreement is governed by the laws of Ohio.\n`;
  const words = (range) => range && oneLine(text.slice(range.start, range.end));
  return findObligations(readStructure(text), []).map((each) => ({
    ...each,
    said: `${each.subject} ${each.modality} ${words(each.action)}`,
    deadline: words(each.deadline),
    conditions: each.conditions.map(words),
    consequence: words(each.consequence),
  }));
}

test.each([
  ['The Supplier shall deliver the goods.', ['The Supplier MUST deliver the goods']],
  ['The Buyer agrees not to resell the goods.', ['The Buyer MUST_NOT resell the goods']],
  ['Neither party may assign its rights.', ['Neither party MUST_NOT assign its rights']],
  ['In no event shall the Supplier raise its prices.', ['the Supplier MUST_NOT raise its prices']],
  ['The Buyer shall have the right to inspect the plant.', ['The Buyer MAY inspect the plant']],
  ['The Buyer shall have no right to withhold payment.', ['The Buyer MUST_NOT withhold payment']],
  ['The Supplier is responsible for packing the goods.', ['The Supplier MUST packing the goods']],
  ['The Buyer agrees that it will store the goods indoors.', ['The Buyer MUST store the goods indoors']],
  ['All duties shall be paid by the Buyer.', ['the Buyer MUST All duties shall be paid by the Buyer']],
  [
    'The Supplier shall pack the goods and shall not mix lots.',
    ['The Supplier MUST pack the goods', 'The Supplier MUST_NOT mix lots'],
  ],
  ['The Buyer and the Supplier shall meet monthly.', ['The Buyer MUST meet monthly', 'the Supplier MUST meet monthly']],
  [
    'The Supplier shall supply such goods as the Buyer may order.',
    ['The Supplier MUST supply such goods as the Buyer may order'],
  ],
  [
    'The Buyer, the Agent and the Supplier shall meet.',
    ['The Buyer MUST meet', 'the Agent MUST meet', 'the Supplier MUST meet'],
  ],
  ['On notice to the Agent, the Buyer and the Supplier shall meet.', ['the Buyer MUST meet', 'the Supplier MUST meet']],
  ['If the Buyer shall fail to pay, the Supplier may stop work.', ['the Supplier MAY stop work']],
  [
    'The Supplier shall require any successor to assume and agree to perform it.',
    ['The Supplier MUST require any successor to assume and agree to perform it'],
  ],
  [
    'If, in the opinion of the Buyer, the Supplier will not finish, the Buyer may hire another.',
    ['the Buyer MAY hire another'],
  ],
  ['This Agreement shall bind the successors of the Buyer.', []],
  ['The duties of the Buyer and the Supplier shall survive.', []],
  ['The Supplier shall not be liable for delay.', []],
  ['The Buyer shall not be required to order anything.', []],
  ['The Buyer acknowledges that it may learn trade secrets.', []],
  [
    'Each of the following events is a default:\n(a) the Buyer shall file for bankruptcy; or\n(b) the Buyer shall stop trading.',
    [],
  ],
])('%s', (body, said) => {
  expect(read(body).map((each) => each.said)).toEqual(said);
});

test.each([
  ['lettered lines', '\n(a) copy the plans;\n(b) sell the moulds; or\n(c) hire staff.'],
  ['one line', ' (a) copy the plans; (b) sell the moulds; or (c) hire staff.'],
  ['bullets', '\n• copy the plans;\n• sell the moulds; or\n• hire staff.'],
  ['dashes', '\n- copy the plans\n- sell the moulds\n- hire staff.'],
])("items take their lead-in's subject, modal and condition: %s", (_, list) => {
  const found = read(`If the plant is closed, the Supplier shall not:${list}`);
  expect(found.map(({ said }) => said)).toEqual(
    ['copy the plans', 'sell the moulds', 'hire staff'].map((act) => `the Supplier MUST_NOT ${act}`),
  );
  expect(found.map(({ conditions }) => conditions)).toEqual(Array(3).fill(['If the plant is closed']));
});

test('a list of things is one obligation, and a nested list of acts is several', () => {
  expect(
    read('The Buyer shall pay the following:\n(a) the price; and\n(b) the freight.').map(({ said }) => said),
  ).toEqual(['The Buyer MUST pay the following: (a) the price; and (b) the freight.']);
  const nested = read(
    'The Supplier shall:\n(a) for each order:\n(i) check the address; and\n(ii) ship within 2 weeks; and\n(b) not substitute goods.',
  );
  expect(nested.map(({ modality, within }) => [modality, within])).toEqual([
    ['MUST', null],
    ['MUST', 'P14D'],
    ['MUST_NOT', null],
  ]);
});

test.each([
  [
    'The Buyer shall pay within thirty (30) days after delivery.',
    'within thirty (30) days after delivery',
    'P30D',
    null,
  ],
  ['Within 10 days of an order, the Supplier shall confirm it.', 'Within 10 days of an order', 'P10D', null],
  ['The Buyer shall pay no later than March 1, 2025.', 'no later than March 1, 2025', null, '2025-03-01'],
  ['The Buyer shall pay within five business days.', 'within five business days', null, null],
  ['The Buyer shall pay by the fifth day of each month.', 'by the fifth day of each month', null, null],
  [
    'The Buyer shall pay soon, but in no event more than 9 days after delivery.',
    'in no event more than 9 days after delivery',
    'P9D',
    null,
  ],
  [
    'The Buyer shall order not later than 10:00 a.m., Ohio time, on the Order Date.',
    'not later than 10:00 a.m., Ohio time, on the Order Date',
    null,
    null,
  ],
  ['At or prior to the Closing, the Buyer shall pay.', 'At or prior to the Closing', null, null],
  [
    'The Buyer shall, prior to the expiration of the Term, return the moulds.',
    'prior to the expiration of the Term',
    null,
    null,
  ],
  ['The Buyer shall pay on the first day of the next month.', 'on the first day of the next month', null, null],
  ['The Buyer shall pay net 30 days.', 'net 30 days', 'P30D', null],
  ['The Buyer shall pay a tenth of Net Income for the fiscal year.', null, null, null],
  ['The Buyer shall not hire anyone who was a driver within six months before.', null, null, null],
  ['The Buyer shall pay within 48 hours.', 'within 48 hours', 'PT48H', null],
  ['The Buyer shall honour the lease entered into with the Supplier on May 6, 1994.', null, null, null],
  ['The Supplier shall issue vouchers which expire no later than May 6, 2030.', null, null, null],
  ['The Supplier shall refund the price if the Buyer complains within 9 days.', null, null, null],
])('the deadline in: %s', (body, deadline, within, dueOn) => {
  expect(read(body)).toMatchObject([{ deadline, within, dueOn }]);
});

test('a deadline between two clauses belongs to the second', () => {
  const found = read('The Supplier shall send a bill and within 15 days after receipt the Buyer shall pay it.');
  expect(found.map(({ said, within }) => [said, within])).toEqual([
    ['The Supplier MUST send a bill', null],
    ['the Buyer MUST pay it', 'P15D'],
  ]);
});

test.each([
  ['The Supplier shall deliver on time, failing which the price is halved.', 'failing which the price is halved.'],
  [
    'The Supplier shall insure the goods. If the Supplier fails to insure them, the price is halved.',
    'If the Supplier fails to insure them, the price is halved.',
  ],
  [
    'The Buyer shall pay each invoice. Late payments bear interest at 2% a month.',
    'Late payments bear interest at 2% a month.',
  ],
  ['The Supplier shall insure the goods. If the Buyer fails to collect them, the price is doubled.', null],
])('the consequence in: %s', (body, consequence) => {
  expect(read(body)[0].consequence).toBe(consequence);
});

test('whatever the words, every part is a range that is not empty, within the text', () => {
  const words = fc.constantFrom(
    ...'the Supplier|The Buyer|it|shall|may|not|agrees to|pay|deliver|if|unless|and|or|,|;|:|.|(a)|(b)|\n|\n- |(see below)|provided that|within 5 days|be paid by'.split(
      '|',
    ),
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 40 }), (body) => {
      const text = `1. Duties\n${body.join(' ')}`;
      for (const { action, deadline, conditions, consequence } of findObligations(readStructure(text), []))
        for (const { start, end } of [action, deadline, consequence, ...conditions].filter((each) => each !== null))
          expect([start >= 0, start < end, end <= text.length]).toEqual([true, true, true]);
    }),
    { seed: 8, numRuns: 1500 },
  );
});
