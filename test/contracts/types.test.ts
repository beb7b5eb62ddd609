import { readStructure } from '../../ingest/contracts/readStructure';
import { namesOf } from '../../ingest/contracts/types/namesOf';
import { typesOf } from '../support/contractModels';

const PARTIES = 'is made on 4 May 2024 between Quill Harbour Ltd and Marrow & Finch LLC.';
const BOILERPLATE =
  'This Agreement is the entire agreement of the parties and is governed by the laws of the State of Oregon. ' +
  'Neither party may assign it without consent. Each party shall keep its terms confidential.';

function contract(title: string, terms: string) {
  return `${title.toUpperCase()}\n\nThis ${title} ${PARTIES}\n\n1. ${terms}\n\n2. ${BOILERPLATE}`;
}

function amendment(amended: string) {
  return (
    `AMENDMENT NO. 3\n\nThis Amendment ${PARTIES} The Company and the other party are parties to the ${amended} ` +
    'dated 2 June 2019, and wish to amend it.\n\n1. Section 7 is hereby amended by replacing "2024" with "2027".\n\n' +
    '2. Except as amended, the Agreement remains in full force and effect.'
  );
}

const KNOWN = {
  supply: contract('Flour Supply Agreement', 'The Mill shall sell and deliver forty tons of flour a month.'),
  distributor: contract('Distribution Agreement', 'Marrow shall buy the kettles and distribute them in Chile.'),
  license: contract('Patent License Agreement', 'Quill licenses its valve patents to Marrow for a royalty.'),
  'software-license': contract('Software License Agreement', 'Marrow may run the program on ten computers.'),
  purchase: contract('Share Purchase Agreement', 'Quill sells its 400 shares in Tern Ltd to Marrow at the closing.'),
  credit: contract('Loan Agreement', 'Quill lends Marrow $90,000, to be repaid with interest over five years.'),
  nda: contract('Mutual Non-Disclosure Agreement', 'Neither party shall reveal what the other discloses to it.'),
  consulting: contract('Consulting Agreement', 'Marrow shall advise Quill on its harbour works for $900 a day.'),
  employment:
    'Dear Ms Okafor,\n\nWe are delighted to offer you employment as our harbour pilot, starting on 3 June. Your base ' +
    'salary will be $91,000 a year, and you will be eligible for our benefit plans. Your employment is at will.',
};
const OTHERS = {
  lease: contract('Warehouse Lease', 'Quill lets Unit 9 to Marrow for five years at a rent of $3,000 a month.'),
  sublease: contract('Sublease Agreement', 'Marrow may occupy the second floor and shall pay half of the rent.'),
  merger: contract('Agreement and Plan of Merger', 'Marrow shall be merged into Quill, which shall survive.'),
  guaranty: contract('Parent Company Guarantee', 'Quill guarantees that its subsidiary will pay what it owes.'),
  'kind that it never saw': contract('Beehive Siting Agreement', 'Marrow may keep six hives in the orchard.'),
  'lease amendment': amendment('Office Lease'),
  'bare agreement': `AGREEMENT\n\nThis Agreement ${PARTIES}\n\n1. ${BOILERPLATE}`,
  'empty text': '',
};
const AMENDED = {
  manufacturing: 'Manufacturing Agreement',
  employment: 'Employment Agreement',
  credit: 'Credit Agreement',
};

let found: Awaited<ReturnType<typeof typesOf>>;
beforeAll(async () => {
  const amendments = Object.values(AMENDED).map((name) => [name, amendment(name)]);
  found = await typesOf({ ...KNOWN, ...OTHERS, ...Object.fromEntries(amendments) });
});

test.each(Object.keys(KNOWN))('a short %s contract has that type', (type) => {
  expect(found[type]?.label).toBe(type);
  expect(found[type]?.confidence).toBeGreaterThanOrEqual(0.5);
});

test.each(Object.keys(OTHERS))('the type is unknown: %s', (kind) => {
  expect(found[kind]).toBeNull();
});

test.each(Object.entries(AMENDED))('an amendment has the type %s if it amends the %s', (type, name) => {
  expect(found[name]?.label).toBe(type);
});

test.each([
  [contract('First Amendment to Amended and Restated Hosting Agreement', 'The fee is doubled.'), 'hosting agreement'],
  [amendment('Reseller Agreement'), 'reseller agreement'],
  [amendment('Lease'), 'lease'],
  ['This License and Supply Agreement is made between two parties.', 'license and supply agreement'],
])('a name is read without its incidental words: %#', (text, name) => {
  expect(namesOf(readStructure(text))).toEqual([name]);
});
