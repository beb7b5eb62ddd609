import { CATEGORY_NAMES } from '../../graph/categoryNames';
import { manifestOf } from '../../inference/shippedModel';
import { categoriesOf } from '../support/contractModels';

/** A heading, a sentence, and its category if it has one. None is among the training examples. */
type Clause = [heading: string, sentence: string, category?: string];

const CLAUSES: Record<string, Clause[]> = {
  'Distribution Agreement': [
    [
      'Appointment',
      'Brightwater appoints Kestrel as the exclusive distributor of the Pumps in Portugal.',
      'Exclusivity',
    ],
    ['Term', 'The initial term of this Agreement shall end on March 31, 2031.', 'Expiration Date'],
    ['Renewal', 'It shall then renew automatically for further periods of two years each.', 'Renewal Term'],
    ['Volumes', 'Kestrel shall purchase a minimum of 900 Pumps in every calendar year.', 'Minimum Commitment'],
    ['Invoices', 'Kestrel shall pay for each shipment by bank transfer within 45 days of the invoice date.', 'Payment'],
    ['Manuals', 'Brightwater shall put a printed manual in each box.'],
    ['Books', "Brightwater may inspect and audit Kestrel's sales records on reasonable notice.", 'Audit Rights'],
    ['Insurance', 'Kestrel shall maintain product liability insurance of not less than $3,000,000.', 'Insurance'],
    ['Claims', 'Brightwater shall indemnify and defend Kestrel against any claim that a Pump is unsafe.', 'Indemnity'],
    ['Liability', "In no event shall Brightwater's liability exceed the price paid for the Pumps.", 'Cap On Liability'],
    [
      'Excuse',
      'Neither party is in breach if a storm, riot or other cause beyond its control stops it from performing.',
      'Force Majeure',
    ],
    [
      'Breach',
      'Brightwater may terminate this Agreement if Kestrel fails to cure a material breach within 20 days.',
      'Termination For Cause',
    ],
    ['Assignment', 'Kestrel shall not assign its rights without the prior consent of Brightwater.', 'Anti-Assignment'],
    [
      'Notices',
      'Every notice shall be in writing and is deemed given three days after it is sent by certified mail.',
      'Notices',
    ],
    [
      'Arbitration',
      'All disputes shall be finally resolved by a sole arbitrator sitting in Lisbon.',
      'Dispute Resolution',
    ],
    ['Law', 'The laws of the State of Vermont govern this Agreement.', 'Governing Law'],
  ],
  'Employment Agreement': [
    ['Role', 'The Employee shall serve as head of the bakery and report to the owner.'],
    ['Pay', 'The Company shall pay the Employee an annual salary of not less than $88,000.', 'Payment'],
    ['Vacation', 'The Employee may take four weeks of vacation each year.'],
    [
      'Recipes',
      'The Employee hereby assigns to the Company all right, title and interest in every recipe and invention that she creates.',
      'Ip Ownership Assignment',
    ],
    [
      'Competition',
      'For nine months after she leaves, the Employee shall not own or work for any business that competes with the Company.',
      'Non-Compete',
    ],
    [
      'Colleagues',
      'During that time she shall not induce any employee of the Company to resign.',
      'No-Solicit Of Employees',
    ],
    [
      'Remarks',
      'The Employee shall never make a disparaging remark about the Company or its owners.',
      'Non-Disparagement',
    ],
    [
      'Dismissal',
      'If the Company terminates her employment without Cause, it shall continue her salary for eight months.',
      'Severance',
    ],
  ],
  'Non-Disclosure Agreement': [
    ['Duty', 'Orrin shall hold the Information in strict confidence and shall reveal it to nobody.', 'Confidentiality'],
    ['Term', 'This Agreement shall terminate four years after the date on which it is signed.', 'Expiration Date'],
    ['Law', 'This Agreement shall be construed under the laws of Scotland.', 'Governing Law'],
    ['Copies', 'The parties may sign separate copies, which together make one document.'],
  ],
};

function contract(title: string, headed: boolean) {
  const clauses = CLAUSES[title].map(([heading, words], i) => `${i + 1}. ${headed ? `${heading}. ` : ''}${words}`);
  return [title.toUpperCase(), 'The parties agree as follows.', ...clauses].join('\n\n');
}

let found: Awaited<ReturnType<typeof categoriesOf>>;
beforeAll(async () => {
  found = await categoriesOf({
    ...Object.fromEntries(Object.keys(CLAUSES).map((title) => [title, contract(title, true)])),
    bare: contract('Distribution Agreement', false),
    again: contract('Distribution Agreement', true),
    empty: '',
    noise: `AGREEMENT\n\n1. ${'zxqv 東京 '.repeat(3000)}.\n\n2. ***`,
    list:
      'LICENSE AGREEMENT\n\n1. Termination. Tamsin may terminate this Agreement at once if Holloway:\n\n' +
      '(a) fails to deliver two reports in a row; or\n\n(b) has a receiver appointed over its assets.',
  });
});

function likely(key: string, words: string) {
  const { categories } = found[key].find(({ text }) => text.includes(words))!;
  return categories.filter(({ confidence }) => confidence >= 0.5).map(({ name }) => name);
}

describe.each(Object.entries(CLAUSES))('in a short %s', (title, clauses) => {
  test.each(clauses.filter((each) => each[2]))('%s: "%s" is %s', (_, words, category) => {
    expect(likely(title, words)).toContain(category);
  });

  test('a sentence of no category is given none, and few are given a second', () => {
    for (const [, words] of clauses.filter((each) => !each[2])) expect(likely(title, words)).toEqual([]);
    expect(clauses.filter(([, words]) => likely(title, words).length > 1).length).toBeLessThanOrEqual(1);
  });
});

test('categories are found without headings', () => {
  const clauses = CLAUSES['Distribution Agreement'].filter((each) => each[2]);
  const missed = clauses.filter(([, words, category]) => !likely('bare', words).includes(category as never));
  expect(missed.length).toBeLessThanOrEqual(1);
});

test('an item of a list is read with the words that introduce it', () => {
  expect(likely('list', 'two reports in a row')).toEqual(['Termination For Cause']);
});

test('a title has no category', () => {
  expect(found['Non-Disclosure Agreement'][0]).toEqual({ text: 'NON-DISCLOSURE AGREEMENT', categories: [] });
});

test('confidences run from the surest down to 0.01, and few are kept', () => {
  const sentences = found['Distribution Agreement'].map(({ categories }) => categories.map((each) => each.confidence));
  for (const each of sentences) expect(each).toEqual(each.toSorted((a, b) => b - a));
  expect(Math.min(...sentences.flat())).toBeGreaterThanOrEqual(0.01);
  expect(Math.max(...sentences.flat())).toBeLessThanOrEqual(1);
  expect(sentences.flat().length).toBeLessThan(3 * CLAUSES['Distribution Agreement'].length);
});

test('a result does not depend on what was read before', () => {
  expect(found.again).toEqual(found['Distribution Agreement']);
});

test('an empty text and unknown words have no category', () => {
  expect(found.empty).toEqual([]);
  expect(likely('noise', 'zxqv')).toEqual([]);
});

test("the names are in the order of the model's scores", () => {
  expect(manifestOf<{ labels: string[] }>('categories').labels).toEqual(CATEGORY_NAMES);
});
