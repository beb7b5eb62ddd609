import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { paragraphsOf } from '../../web/contract/text/paragraphsOf';
import { marksIn, piecesOf } from '../../web/contract/text/piecesOf';
import { expectAccessible, exported, open, questionOf, settled } from '../support/browser';
import { clausal, serving } from '../support/cli';
import { folderOf, ROOT } from '../support/graph';

const HOSTILE = '<img src=x onerror="console.error(1)">';
const ODD = 'The Supplier shall forfeit its falcon to the Buyer whenever the moon is full.';
const FILLER = Array.from(
  { length: 40 },
  (_, i) => `${i + 4}. Depot ${i + 4}\nThe Supplier shall deliver the Goods to depot ${i + 4} on each working day.`,
);
const SUPPLY = `SUPPLY AGREEMENT

This Supply Agreement is made on 3 March 2024 between Pell Orchards Ltd (the "Supplier") and Orrel Cider Ltd (the "Buyer").

1. Definitions
"Goods" means apples labelled ${HOSTILE} by the Supplier.

2. Payment
The Buyer shall pay for the Goods within thirty (60) days, subject to clause 44 and clause 99.

3. Falcon
${ODD}

${FILLER.join('\n\n')}

44. Start
Deliveries begin at the first frost of the autumn.

45. Governing Law
This Agreement is governed by the laws of England and Wales.
`;

const example = (path: string) => readFileSync(join(ROOT, 'examples', path), 'utf8');

let server: Awaited<ReturnType<typeof serving>>;
let ids: Record<string, string>;

beforeAll(async () => {
  const cwd = folderOf({
    'in/supply.txt': SUPPLY,
    'in/master.txt': example('data-room/haulage-master.txt'),
    'in/amendment.txt': example('data-room/haulage-amendment-1.txt'),
    'in/spare.txt': example('data-room/cleaning.txt'),
  });
  await clausal(['ingest', 'in', '--kind', 'contract', '--type', 'supply', '--collection', 'ours'], { cwd });
  server = await serving(['serve'], { cwd });
  const { contracts } = await server.ask('{ contracts { nodes { id source } } }');
  ids = Object.fromEntries(contracts.nodes.map(({ id, source }: any) => [/(\w+)\.txt$/.exec(source)![1], id]));
});

afterAll(() => server?.stop());

async function contract(name: string, query = '') {
  const page = await open(`${server.url}/contracts/${ids[name] ?? name}${query}`);
  await settled(page);
  return page;
}

const textOf = (page: Page) => page.getByRole('region', { name: "The contract's text" });
const cardOf = (page: Page) => page.getByRole('dialog', { name: 'About these words' });
const fact = (page: Page, label: string) => page.locator(`.facts > div:has(> dt:text-is("${label}"))`);
const tab = (page: Page, name: string) => page.getByLabel('Panels').getByRole('link', { name }).click();
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const marked = async (page: Page, selector: string) =>
  (await textOf(page).locator(selector).allTextContents()).join('');

/** Waits until the marked passage starts with some words and is on the screen. */
async function expectAt(page: Page, words: string) {
  const passage = page.locator('.passage').first().filter({ hasText: words });
  const [own, pane] = [(await passage.boundingBox())!, (await textOf(page).boundingBox())!];
  expect(own.y).toBeGreaterThanOrEqual(pane.y);
  expect(own.y).toBeLessThan(pane.y + pane.height / 2);
}

async function save(page: Page) {
  await press(page, 'Save');
  await page.locator('dialog').waitFor({ state: 'detached' });
}

async function downloaded(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download review')]);
  return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
}

describe('the text', () => {
  const offset = fc.nat(30);
  const range = fc.tuple(offset, offset).map(([a, b]) => ({ start: Math.min(a, b), end: Math.max(a, b) }));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n'), minLength: 29, maxLength: 29 });
  const lines = fc.uniqueArray(offset).map((cuts) =>
    cuts
      .sort((a, b) => a - b)
      .flatMap((start, i) => (i % 3 < 2 && i + 1 < cuts.length ? { start, end: cuts[i + 1]! } : []))
      .map((line) => ({ ...line, class: 'CLAUSE_TEXT' as const, page: null })),
  );

  test('is cut into pieces that join up to it, and each character has just the marks that cover it', () => {
    fc.assert(
      fc.property(text, lines, fc.array(range), (start, lines, marks) => {
        const text = `${start}.`;
        const paragraphs = paragraphsOf({ text, lines, clauses: [] });
        const pieces = marksIn(paragraphs, marks).flatMap((own, i) => piecesOf(paragraphs[i]!, own));
        expect(pieces.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
        expect(pieces.flatMap(({ start, end, marks }) => Array(end - start).fill(marks))).toEqual(
          [...text].map((_, at) => marks.filter(({ start, end }) => start <= at && at < end)),
        );
      }),
      { seed: 1 },
    );
  });
});

describe('a stored contract', () => {
  test('is shown whole and as text, with highlights that explain themselves and can be switched off', async () => {
    const page = await contract('supply');
    expect(await textOf(page).textContent()).toBe(SUPPLY);
    expect(await page.locator('main img').count()).toBe(0);
    expect(await marked(page, '[data-kind=broken]')).toBe('clause 99');
    expect(await marked(page, '[data-kind=rare]')).toContain(ODD);

    await textOf(page).locator('[data-kind=term]', { hasText: 'Goods' }).first().hover();
    await cardOf(page).getByText(`means apples labelled ${HOSTILE}`).waitFor();
    await page.keyboard.press('Escape');
    await textOf(page).getByText('shall forfeit its falcon').click();
    await cardOf(page).getByText('Accept or flag').click();
    await cardOf(page).getByRole('button', { name: 'Flag' }).click();
    await cardOf(page).getByText('⚑ Flagged').waitFor();
    await expectAccessible(page);

    await page.getByRole('checkbox', { name: 'Broken reference' }).click();
    await page.reload();
    await settled(page);
    expect(await marked(page, '[data-kind=broken]')).toBe('');
    expect(await marked(page, '[data-kind=slip]')).toContain('thirty (60)');
  });

  test('opens at a passage, and leads to others by its outline, its cover sheet and the keyboard', async () => {
    const start = SUPPLY.indexOf('depot 30 ');
    const page = await contract('supply', `?at=${start}-${start + 8}`);
    await expectAt(page, 'depot 30');
    const outline = page.getByRole('navigation', { name: 'Outline' });
    await outline.locator('[aria-current]', { hasText: '30 Depot' }).waitFor();
    await fact(page, 'Governing law').getByRole('link').click();
    await expectAt(page, 'England');
    await outline.getByRole('link', { name: '2 Payment' }).click();
    await expectAt(page, '2. Payment');

    await textOf(page).locator('[data-piece]', { hasText: 'thirty' }).focus();
    await page.keyboard.press('ArrowRight');
    await cardOf(page).getByText('first frost').waitFor();
    await page.keyboard.press('Enter');
    await expectAt(page, '44. Start');
    await page.goBack();
    await expectAt(page, 'clause 44');
  });

  test('shows what an amendment changed, and exports all its panels', async () => {
    const page = await contract('master');
    expect(await marked(page, '[data-kind=struck]')).toMatch(/^4\.1 .*£250,000\.\s*5\. Exclusivity/);
    expect(await fact(page, 'Liability cap').textContent()).toMatch(
      /1,000,000 GBP \(from the amendment of 2021-06-15\)250,000 GBP \(in this document\)/,
    );
    expect(await exported(page)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ Finding: 'Notice', Detail: '90 days', Clause: '3' }),
        expect.objectContaining({ Section: 'Amendments', Finding: 'Deleted', Clause: '5' }),
        expect.objectContaining({ Finding: 'Anti-Assignment', Detail: 'Has', Clause: '6' }),
        expect.objectContaining({ Section: 'Obligations', Clause: '2', Detail: expect.stringContaining('30 days') }),
      ]),
    );
    expect(await downloaded(page)).toEqual(['master.review.html', expect.stringContaining('Contract review')]);

    for (const [name, words] of [
      ['Findings', 'Missing clauses'],
      ['Provisions', 'Anti-Assignment'],
      ['Obligations', 'Superseded'],
      ['Terms', 'Carrier'],
    ] as const) {
      await tab(page, name);
      await page.getByRole('complementary').getByText(words).first().waitFor();
      await expectAccessible(page);
      expect((await server.ask(...(await questionOf(page)))).document.__typename).toBe('Contract');
    }

    await tab(page, 'Cover');
    await page.getByRole('link', { name: '1,000,000 GBP' }).click();
    await page.getByRole('heading', { name: /^AMENDMENT NO. 1/ }).waitFor();
    await settled(page);
    expect(await marked(page, '.passage')).toContain('£1,000,000');
  });

  test('takes selected words as the passage of a correction, says why one is refused, and undoes it', async () => {
    const page = await contract('supply');
    await textOf(page).getByText('first frost').selectText();
    await press(page, 'A key fact…');
    await page.getByLabel('Value').fill('soon');
    await press(page, 'Save');
    await page.getByRole('alert').getByText('"soon" is not a date.').waitFor();
    await expectAccessible(page);
    await page.getByLabel('Value').fill('2024-10-20');
    await save(page);
    await fact(page, 'Effective').getByRole('link', { name: '20 October 2024' }).click();
    await expectAt(page, 'Deliveries begin');

    await tab(page, 'Corrections');
    await press(page, 'Undo Effective: 20 October 2024');
    await page.getByText('None yet.').waitFor();
    await tab(page, 'Cover');
    await fact(page, 'Effective').getByText('Not found').waitFor();
  });

  test('can have its parties, type, form, provisions and family corrected, and be removed', async () => {
    const page = await contract('spare');
    await press(page, 'Edit parties');
    await press(page, 'Add a party');
    await page.getByRole('group', { name: 'Party 3' }).getByLabel('Name').fill(HOSTILE);
    await save(page);
    await fact(page, 'Parties').getByRole('link', { name: HOSTILE }).waitFor();
    await press(page, 'Edit type');
    await page.getByRole('dialog').getByLabel('Type').fill('cleaning');
    await save(page);
    await press(page, 'Edit link');
    await page.getByRole('searchbox').fill('master.txt');
    await page.getByRole('radio', { name: /^HAULAGE/ }).check();
    await page.getByLabel('This document is').selectOption('Schedule');
    await save(page);
    await page
      .getByRole('region', { name: 'Family' })
      .getByRole('link', { name: /^HAULAGE/ })
      .waitFor();
    await press(page, 'Edit form');
    await page.getByLabel('It is an unfilled template').check();
    await save(page);
    await tab(page, 'Provisions');
    await press(page, 'Edit audit rights');
    await save(page);
    await page.getByRole('region', { name: 'Has', exact: true }).getByText('Audit Rights').waitFor();
    await tab(page, 'Corrections');
    await page.getByText('Has Audit Rights').waitFor();
    expect(await page.locator('.side-list .grow').allTextContents()).toEqual([
      'Has Audit Rights',
      'A template',
      expect.stringMatching(/^Schedule, following /),
      'Type: cleaning',
      expect.stringContaining(HOSTILE),
    ]);

    const address = page.url();
    await press(page, 'Remove…');
    await press(page, 'Remove');
    await page.waitForURL(`${server.url}/`);
    await page.goto(address);
    await page.getByText('No contract has this address.').waitFor();
  });
});

describe('a draft', () => {
  test('that is pasted is reviewed with the options in the URL, and kept nowhere', async () => {
    const census = () => server.ask('{ contracts { totalCount } parties { totalCount } }');
    const before = await census();
    const draft = SUPPLY.replaceAll('Pell', 'Quillon').replace(FILLER.join('\n\n'), '');
    const page = await open(`${server.url}/review?type=supply&peers=ours`);
    await press(page, 'Review');
    await page.getByText('Choose a file or paste some text first.').waitFor();
    await expectAccessible(page);
    await page.getByLabel('Or paste its text').fill(draft);
    await page.getByLabel('Questions').fill('Which law applies?');
    await press(page, 'Review');

    await page.getByRole('region', { name: 'Question: Which law applies?' }).getByRole('link').first().click();
    await expectAt(page, 'governed by');
    await expectAccessible(page);
    expect(await textOf(page).textContent()).toBe(draft);
    expect(await page.getByRole('navigation', { name: 'Outline' }).textContent()).toContain('3 Falcon');
    await textOf(page).getByRole('link', { name: 'clause 44' }).click();
    await expectAt(page, '44. Start');
    await textOf(page).locator('[data-kind=term]', { hasText: 'Goods' }).first().hover();
    await cardOf(page).getByText(HOSTILE).waitFor();
    expect(await exported(page)).toContainEqual(expect.objectContaining({ Finding: 'Broken reference', Clause: '2' }));
    expect(await downloaded(page)).toEqual(['draft.review.html', expect.stringContaining('Quillon')]);

    const [query, variables] = await questionOf(page);
    expect(variables).toMatchObject({ contractType: 'supply', peers: { collection: { eq: 'ours' } } });
    expect((await server.ask(query, variables)).review.basis.description).toBeTruthy();
    expect(new URL(page.url()).searchParams.getAll('ask')).toEqual(['Which law applies?']);
    const kept = await page.evaluate('[localStorage, sessionStorage, history.state, document.title, location.href]');
    expect(JSON.stringify([kept, variables])).not.toContain('Quillon');
    expect(await census()).toEqual(before);

    await press(page, 'Change the draft');
    expect(await page.getByLabel('Or paste its text').inputValue()).toBe(draft);
  });

  test('may be a file, and one that cannot be read says why and leaves the form as it was', async () => {
    const page = await open(`${server.url}/review?ask=Who+pays`);
    const choose = (name: string, buffer: Buffer) =>
      page.getByLabel('Draft file').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
    await choose('broken.pdf', Buffer.from('%PDF-1.7 and no more'));
    await page.getByText('broken.pdf').waitFor();
    await press(page, 'Review');
    await page.getByRole('alert').getByText('Cannot review broken.pdf.').waitFor();
    expect(await page.getByLabel('Questions').inputValue()).toBe('Who pays');

    await choose('haulage.txt', Buffer.from(example('data-room/haulage-master.txt')));
    await page.getByText('haulage.txt').waitFor();
    await press(page, 'Review');
    await tab(page, 'Cover');
    await fact(page, 'Renewal').getByRole('link', { name: 'Automatic, 1 year' }).waitFor();
  });
});
