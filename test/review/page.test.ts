import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { staffContract, TWIST } from '../support/drafts';
import { emptyGraph, type Graph } from '../support/graph';

let graph: Graph;
beforeAll(async () => (graph = await emptyGraph()));

async function pageOf(text: string, ask: string[] = [], name = 'draft') {
  const query =
    'query ($text: String!, $ask: [String!], $name: String) { review(text: $text, ask: $ask, name: $name) { html } }';
  return parseHTML((await graph.ask(query, { text, ask, name })).review.html).document;
}

test("a document's text, its name and a question stay text", async () => {
  const hostile = '<script>alert(1)</script><img src=x onerror="alert(1)"></style></title>';
  const text = staffContract(`${TWIST} ${hostile}`).replace('EMPLOYMENT AGREEMENT', `EMPLOYMENT AGREEMENT ${hostile}`);
  const page = await pageOf(text, [`illness ${hostile}`], '<img src=x>.txt');
  expect(page.querySelectorAll('script, img, link, [onerror], [src]')).toHaveLength(0);
  expect(page.querySelector('.contract')!.textContent).toContain(hostile);
});

test('the page holds every word of the contract in order, and every link leads somewhere', async () => {
  const pieces = fc.constantFrom(
    TWIST,
    'The Employee may appeal within thirty (60) days, as Section 9.2 provides.',
    'The Employee shall not:\n\n(a) compete;\n\n(b) solicit the Key Staff List.',
    'The Company shall pay the\n\n- 2 -\n\f\nbonus in March.',
    'SCHEDULE A\n\nGrade\tPay\nOne\t$10',
    'Der Arbeitnehmer verpflichtet sich, über alle Angelegenheiten der Gesellschaft Stillschweigen zu bewahren.',
    '______ & <b> 😀',
  );
  for (const clauses of fc.sample(fc.array(pieces, { minLength: 2, maxLength: 7 }), { seed: 3, numRuns: 8 })) {
    const text = staffContract(...clauses);
    const page = await pageOf(text, ['bonus']);
    const shown = [...page.querySelectorAll('.row > p')].map((each) => each.textContent).join('');
    expect(shown.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    const targets = [...page.querySelectorAll('a')].map((link) => link.getAttribute('href')!);
    expect(targets.filter((target) => !page.querySelector(target))).toEqual([]);
  }
});
