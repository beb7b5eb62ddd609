import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expectAccessible, exported, open, questionOf, settled } from '../support/browser';
import { serving } from '../support/cli';
import { EXAMPLES, folderOf, ROOT } from '../support/graph';

const HOSTILE = '=1+1 <img src=x onerror=alert(1)>';
const NOTE = '@SUM(A1) <b>Ask</b> the board.\nThen sign.';

let server: Awaited<ReturnType<typeof serving>>;
beforeAll(async () => {
  server = await serving(['serve'], { cwd: folderOf() });
});
afterAll(() => server?.stop());

const at = (path: string) => open(server.url + path);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const column = async (page: Page, n: number) => {
  await settled(page);
  return page.locator(`tbody td:nth-child(${n})`).allInnerTexts();
};

test('an empty library says what to do, and takes a folder, saying what failed and why', async () => {
  const page = await at('/');
  await page.getByText('There are no contracts yet.').waitFor();
  await expectAccessible(page);

  await page.getByLabel('Folder', { exact: true }).setInputFiles(EXAMPLES);
  await page.getByRole('dialog').getByLabel('Collection').fill('examples');
  await expectAccessible(page);
  await button(page, 'Add').click();
  await page.getByRole('progressbar').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  const { collections } = await server.ask('{ collections { name contractCount } }');
  expect(collections).toEqual([{ name: 'examples', contractCount: 22 }]);
  await page.getByText('22 of 22').waitFor();

  const dataTransfer = await page.evaluateHandle(`(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['%PDF-1.4 torn'], 'torn.pdf'));
    dropped.items.add(new File(['The Tenant shall pay the rent to the Landlord each month.'], ${JSON.stringify(`${HOSTILE}.txt`)}));
    return dropped;
  })()`);
  await page.locator('.intake').dispatchEvent('drop', { dataTransfer });
  await page.getByLabel('Kind').selectOption('contract');
  await button(page, 'Add').click();
  await page.getByText('23 of 23').waitFor();
  await page.reload();
  await page.getByRole('link', { name: 'See what failed and why' }).click();
  await page.getByRole('row', { name: /torn\.pdf.*damaged/ }).waitFor();
  await expectAccessible(page);
  expect((await exported(page)).map(({ File, Outcome }) => [File, Outcome])).toEqual([
    ['torn.pdf', 'Added 1 of 2 documents'],
    ['', expect.stringMatching(/^Added (\d+) of \1 documents$/)],
  ]);
  await button(page, 'Dismiss').click();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test("a document's words stay text in the page and in a spreadsheet, and it can be removed", async () => {
  const page = await at('/?name=onerror');
  expect(await column(page, 2)).toEqual([`${HOSTILE}.txt`]);
  expect((await exported(page))[0].Contract).toBe(`'${HOSTILE}.txt`);

  await page.getByLabel('Select all that are shown').check();
  await button(page, 'Remove 1…').click();
  await page.keyboard.press('Escape');
  await button(page, 'Remove 1…').click();
  await button(page, 'Remove').click();
  await page.getByText('No contract passes these filters.').waitFor();
  expect((await server.ask('{ contracts { totalCount } }')).contracts.totalCount).toBe(22);
});

test('filters and order are in the URL, go along to other tabs, and are what is exported and asked', async () => {
  const page = await at('/');
  await page.getByLabel('Collection').selectOption('examples');
  await page.getByLabel('Law').selectOption('Ohio');
  await button(page, 'Effective').click();
  await button(page, 'Effective').click();
  const { contracts } = await server.ask(`{ contracts(where: { governingLaw: { eq: "Ohio" } },
    orderBy: { field: EFFECTIVE_DATE, descending: true }) { nodes { id effectiveDate } } }`);
  expect(contracts.nodes.length).toBeGreaterThan(1);

  const again = await open(page.url());
  expect(await column(again, 6)).toEqual(contracts.nodes.map(({ effectiveDate }: any) => effectiveDate ?? ''));
  expect((await exported(again)).map(({ Id }) => Id)).toEqual(contracts.nodes.map(({ id }: any) => id));
  expect((await server.ask(...(await questionOf(again)))).contracts.nodes).toMatchObject(contracts.nodes);
  await expectAccessible(again);

  await again.getByRole('link', { name: 'Counts' }).click();
  await again.getByRole('heading', { name: 'By law' }).waitFor();
  expect((await exported(again)).filter(({ By }) => By === 'law')).toEqual([
    { By: 'law', Group: 'Ohio', Contracts: String(contracts.nodes.length) },
  ]);
  await expectAccessible(again);
  await again.getByRole('link', { name: 'employment' }).click();
  expect(new URL(again.url()).search).toBe('?collection=examples&type=employment&law=Ohio');
});

test('the calendar has the days that the API gives, and one day can be chosen', async () => {
  const { calendar } = await server.ask('{ calendar(from: "2027-01", to: "2027-03") { nodes { date } } }');
  const days = calendar.nodes.map(({ date }: any) => date);
  const page = await at('/library/calendar?month=2027-01');
  expect(await column(page, 1)).toEqual(days);
  await expectAccessible(page);
  await button(page, /2027: \d+ expir/)
    .first()
    .press('Enter');
  expect(new Set(await column(page, 1))).toEqual(new Set([days[0]]));
  await button(page, 'Later →').click();
  await page.getByRole('heading', { name: 'April 2027' }).waitFor();
});

test('the grid answers which families have one provision and lack another', async () => {
  const { families } = await server.ask(
    '{ families(where: { has: ["Anti-Assignment"], lacks: ["Money Cap"] }) { nodes { id } } }',
  );
  const page = await at('/library/grid');
  await page.getByLabel('Has', { exact: true }).selectOption('Anti-Assignment');
  await page.getByLabel('Lacks', { exact: true }).selectOption('Money Cap');
  await page.getByText(`${families.nodes.length} of ${families.nodes.length}`).waitFor();
  expect(new Set([...(await column(page, 3)), ...(await column(page, 4))])).toEqual(new Set(['✓ Has', '✕ Lacks']));
  const rows = await exported(page);
  expect(rows.map(({ Id }) => Id)).toEqual(families.nodes.map(({ id }: any) => id));
  expect(rows[0]['Anti-Assignment: passage']).toMatch(/assign/);
  await expectAccessible(page);
});

test('a search leads to its passage, and reports are listed', async () => {
  const page = await at('/library/search');
  await page.getByLabel('Words, or a sentence').fill('must he ask an astrologer?');
  await page.keyboard.press('Enter');
  await page.getByRole('table').waitFor();
  expect((await column(page, 1))[0]).toMatch(/astrologer/);
  expect(await page.locator('tbody a').first().getAttribute('href')).toMatch(/^\/contracts\/\w+\?at=\d+-\d+$/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Reports', exact: true }).click();
  await page.getByRole('link', { name: 'Marlbeck stops its lines' }).waitFor();
  await page.getByLabel('Headline, file or publisher').fill('cocoa');
  await page.getByRole('link', { name: 'Marlbeck stops its lines' }).waitFor({ state: 'detached' });
  const titles = await column(page, 2);
  expect(titles.length).toBeGreaterThan(0);
  expect(titles.filter((title) => !/cocoa/i.test(title))).toEqual([]);
  await page.goto(`${server.url}/library/reports?sort=PUBLISHED_ON&descending=true`);
  const days = await column(page, 3);
  expect(days).toEqual(days.toSorted().reverse());
  await expectAccessible(page);
});

test('rare clauses are read and judged by keyboard, and the notes are listed', async () => {
  const { rareClauses } = await server.ask(
    '{ rareClauses(contractType: "employment", first: 2) { nodes { id rarestSentence { text } } } }',
  );
  const second = rareClauses.nodes[1];
  const page = await at('/rare?type=employment');
  await page.getByText('Knee', { exact: true }).waitFor();
  await expectAccessible(page);

  await page.getByLabel('Show').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await page.locator('blockquote mark', { hasText: second.rarestSentence.text }).waitFor();
  await page.getByText(/of \d+ employment contracts says? something like this/).waitFor();
  await page.getByLabel('Note').fill(NOTE);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('listitem').getByText('⚑ Flagged').waitFor();

  await page.reload();
  expect(await page.getByLabel('Note').inputValue()).toBe(NOTE);
  await page.getByRole('link', { name: 'Your verdicts' }).click();
  await page.getByRole('table').waitFor();
  expect(await column(page, 2)).toEqual([NOTE]);
  expect(await exported(page)).toMatchObject([{ Verdict: 'Flagged', Note: `'${NOTE}` }]);
  await expectAccessible(page);
});

test('a question that the server refuses, an unknown address and a lost server each say what to do', async () => {
  const page = await open(`${server.url}/?has=Unicorns`, { expected: /ERR_CONNECTION_REFUSED/ });
  await page.getByRole('alert').getByText('There is no provision "Unicorns"').waitFor();
  await page.goto(`${server.url}/library/nowhere`);
  await page.getByText('Nothing has this address.').waitFor();

  await page.route('**/graphql', (route) => route.abort('connectionrefused'));
  await page.getByRole('link', { name: 'library', exact: true }).click();
  await page.getByText('Check that "clausal serve" is running.').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByText('22 of 22').waitFor();
});

test('the BI page offers each table', async () => {
  const page = await at('/connect');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByLabel('Parties as CSV', { exact: true }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Marlbeck Chocolate Ltd');
  await expectAccessible(page);
});

describe('the playground', () => {
  const run = async (page: Page, answer: RegExp) => {
    await page
      .getByRole('button', { name: /^(Run|Execute)/ })
      .first()
      .click();
    await page.locator('.result-window').getByText(answer).first().waitFor();
  };

  test('opens with a tab for each question, and they run', async () => {
    const page = await at('/playground');
    await page.getByText('rarestSentence').first().waitFor();
    expect(await page.locator('.graphiql-tab').count()).toBe(readdirSync(join(ROOT, 'web/playground/queries')).length);
    await run(page, /Falcon|Astrological|Chess|Whistling/);
    await button(page, 'Effects').click();
    await run(page, /Port.Selden/);
  });

  test("opens a view's question with its variables", async () => {
    const view = await at('/?name=tarnside');
    const [page] = await Promise.all([
      view.context().waitForEvent('page'),
      view.getByRole('link', { name: 'Open in playground' }).click(),
    ]);
    await page.getByText('totalCount').first().waitFor();
    await run(page, /Tarnside/);
  });
});

test('another web page cannot read the graph', async () => {
  const other = createServer((_request, response) => response.end('<title>Other</title>')).listen(0, '127.0.0.1');
  await once(other, 'listening');
  const page = await open(`http://127.0.0.1:${(other.address() as any).port}/`, { expected: /graphql|ERR_FAILED/ });
  const outcome = await page.evaluate(
    `fetch('${server.url}/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"query":"{collections{name}}"}' })
      .then(() => 'read', () => 'blocked')`,
  );
  other.close().closeAllConnections();
  expect(outcome).toBe('blocked');
});
