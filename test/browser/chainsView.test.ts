import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expectAccessible, exported, open, questionOf, settled } from '../support/browser';
import { clausal, serving } from '../support/cli';
import { EXAMPLES, folderOf, jsonLines } from '../support/graph';

const HOSTILE = '<img src=x onerror="console.error(1)">';

const WIRE = [
  ['Quay Times', `The dock strike in Vellmar caused a fuel shortage, the mayor said. ${HOSTILE}`],
  ['Vellmar Post', 'A fuel shortage has developed because of the dock strike in Vellmar.'],
  ['Coast Radio', 'The minister denied that the dock strike in Vellmar caused the fuel shortage.'],
  ['Quay Times', 'The dock strike in Vellmar may have caused a fall in timber exports.'],
  ['Quay Times', 'The dock strike in Vellmar did not cause the bakery closures.'],
  ['Quay Times', 'The dock strike in Vellmar prevented the delivery of new buses.'],
  ['Quay Times', 'High inflation in Orrel caused large wage demands in Orrel.'],
  ['Coast Radio', 'Large wage demands in Orrel caused high inflation in Orrel.'],
  ['Coast Radio', `${'The morning was calm.\n\n'.repeat(60)}A landslide blocked the Pellow road.`],
].map(([publisher, text], id) => ({ id, publisher, text, date: '2024-05-06', title: `Wire ${id} ${HOSTILE}` }));

let server: Awaited<ReturnType<typeof serving>>;

beforeAll(async () => {
  const folder = folderOf({ 'wire.jsonl': jsonLines(...WIRE) });
  const db = ['--db', join(folder, 'test.db')];
  const examples = ['reports', 'supply', 'data-room'].map((name) => join(EXAMPLES, name));
  expect((await clausal(['ingest', ...db, '--collection', 'examples', ...examples])).code).toBe(0);
  const wire = ['--kind', 'report', '--collection', 'wire', join(folder, 'wire.jsonl')];
  expect((await clausal(['ingest', ...db, ...wire])).code).toBe(0);
  server = await serving(['serve', ...db]);
});

afterAll(() => server.stop());

const button = (within: Pick<Page, 'getByRole'>, name: string | RegExp) => within.getByRole('button', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const graph = (page: Page) => page.getByRole('region', { name: 'Graph' });
const card = (page: Page, words: string) => page.locator('.event-face', { hasText: new RegExp(words, 'i') });
const panel = (page: Page) => page.getByRole('complementary');
const notice = (page: Page) => page.getByRole('status', { name: 'Last correction' });
const column = (page: Page, n: number) => page.locator(`tbody td:nth-child(${n})`).allInnerTexts();
const focused = (page: Page) => page.locator(':focus');

async function undo(page: Page) {
  await button(notice(page), 'Undo').click();
  await notice(page).waitFor({ state: 'detached' });
}

test('a question in words gives a graph and a timeline, which expand, export and come back from the URL', async () => {
  const page = await open(`${server.url}/chains?collection=examples&depth=2`);
  await expectAccessible(page);
  expect((await column(page, 1))[0]).toMatch(/halt in production/);
  await page.getByRole('searchbox').fill('drought');
  await page.keyboard.press('Enter');
  await card(page, 'power cuts').waitFor();
  const lefts = [];
  for (const words of ['drought', 'low water', 'power cuts']) lefts.push((await card(page, words).boundingBox())!.x);
  expect(lefts).toEqual([...new Set(lefts)].sort((a, b) => a - b));
  await expectAccessible(page);

  await button(page, '+2 Show more effects of Power cuts').click();
  await card(page, 'smelter').waitFor();
  await page.reload();
  await card(page, 'smelter').waitFor();
  const dates = await page.locator('.timeline li .muted').allInnerTexts();
  expect(dates).toEqual(['By 4 Mar 2025', 'By 4 Mar 2025', '10 Mar 2025', '12 Mar 2025', '13 Mar 2025']);
  expect((await exported(page)).map(({ Effect }) => Effect)).toEqual(
    expect.arrayContaining([expect.stringMatching(/smelter/), expect.stringMatching(/^Low water/)]),
  );
  expect((await server.ask(...(await questionOf(page)))).effects[0].links).toHaveLength(2);
  await button(page, /Hide the added effects/).click();
  await card(page, 'smelter').waitFor({ state: 'detached' });
});

test('causes and paths can be asked for, and a question with no answer says what to do', async () => {
  const page = await open(`${server.url}/chains?about=what caused the power cuts?`);
  await card(page, 'drought').waitFor();
  expect(await card(page, 'smelter').count()).toBe(0);

  await page.getByLabel('Show', { exact: true }).selectOption('paths');
  await page.getByLabel('Describe where it leads').fill('aluminium prices rose');
  await page.keyboard.press('Enter');
  await card(page, 'aluminium').waitFor();
  expect(await page.locator('.event-face').count()).toBe(3);

  await page.getByLabel('Collection').selectOption('wire');
  await page.getByText('No path was found.').waitFor();
  await page.getByLabel('Show', { exact: true }).selectOption('effects');
  await page.getByText('No event fits these words.').waitFor();
});

test('links are told apart by line and word, and the keyboard leads to their sentences and back', async () => {
  const page = await open(`${server.url}/chains?about=dock strike in Vellmar`);
  const shortage = button(graph(page), /^disputed 2: .*strike.* led to .*fuel shortage.*, 2 sources, 1 denial/i);
  await shortage.waitFor();
  const words = await page.locator('button.link-label span:first-child').allInnerTexts();
  expect(words.map((word) => word.trim()).sort()).toEqual(['denied', 'disputed', 'hedged', 'prevents']);
  const lines = await page.$$eval('.link-line .stroke', (all: any[]) =>
    all.map((line) => line.getAttribute('marker-end') + line.computedStyleMap().get('stroke-dasharray')),
  );
  expect(new Set(lines).size).toBe(4);

  await shortage.press('Enter');
  await panel(page).getByText('2 independent sources').waitFor();
  const said = panel(page).locator('article', { hasText: 'Said by the mayor' });
  expect(await said.locator('mark').allInnerTexts()).toEqual([
    'The dock strike in Vellmar',
    'caused',
    'a fuel shortage',
  ]);
  expect(await said.innerText()).toContain(`Wire 0 ${HOSTILE} · Quay Times, 6 May 2024`);
  expect(await panel(page).locator('article.denied').innerText()).toContain('The minister denied');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await focused(page).getAttribute('aria-label')).toMatch(/disputed/);

  await page.getByLabel('Sources', { exact: true }).selectOption('2');
  await card(page, 'timber').waitFor({ state: 'detached' });
  expect(await page.locator('.event-face').count()).toBe(2);
});

test('a cycle is drawn with each event once', async () => {
  const page = await open(`${server.url}/chains?about=high inflation in Orrel&way=both`);
  await button(graph(page), /: Large wage demands.* led to High inflation/).click();
  await panel(page).getByText('1 independent source').waitFor();
  expect([await page.locator('.event-face').count(), await page.locator('.link-line').count()]).toEqual([2, 2]);
  await page.getByText('2 chains, 2 links').waitFor();
});

test('a join is split and merged again, the view keeps to the part that stays, and both are undone', async () => {
  const { events } = await server.ask(
    '{ events(about: "power cuts in Corvath", first: 1) { nodes { id mentions { nodes { text } } } } }',
  );
  const [{ id, mentions }] = events.nodes;
  const page = await open(`${server.url}/chains?event=${id}&select=${id}`);
  const listed = page.getByRole('region', { name: 'Mentions' });
  // The first mention gives the event its id.
  await listed.getByLabel(`Split off “${mentions.nodes[0].text}”`, { exact: true }).check();
  expect(await listed.innerText()).toMatch(/3 mentions.*Join \d+% sure/is);
  await expectAccessible(page);
  await button(page, 'Split off 1 mention').click();
  await notice(page).getByText('Mentions split off').waitFor();
  await listed.getByText('2 mentions').waitFor();
  expect(await page.locator('.event-face[aria-current]').innerText()).toContain('2 reports');

  await button(page, 'Merge with…').click();
  await page
    .getByRole('dialog')
    .getByLabel(/power cuts/i)
    .check();
  await page.getByLabel('A label for the whole').fill('The blackout');
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Merge').click();
  await card(page, 'The blackout.*3 reports').waitFor();
  await notice(page).getByText('Events merged').waitFor();
  expect(await focused(page).innerText()).toContain('Events merged');

  await undo(page);
  await listed.getByText('2 mentions').waitFor();
  await button(panel(page), 'Undo').click();
  await listed.getByText('3 mentions').waitFor();
});

test('a relation is rejected from its link, and restored from its report', async () => {
  const page = await open(`${server.url}/chains?about=dock strike in Vellmar`);
  await button(graph(page), /may lead to/).click();
  const report = await link(page, /^Wire 3/).getAttribute('href');
  await button(page, 'Reject').click();
  await notice(page).waitFor();
  await page.getByText('No report now states this link.').waitFor();
  expect(await card(page, 'timber').count()).toBe(0);

  await page.goto(server.url + report);
  await button(panel(page), 'Undo').click();
  await link(page, 'See its chain').click();
  await panel(page).locator('blockquote', { hasText: 'may have caused a fall in timber exports' }).waitFor();
});

test('a report shows its text as text, opens at a passage, and is removed after confirming', async () => {
  const { reports } = await server.ask('{ reports(collection: "wire") { nodes { id } } }');
  const page = await open(`${server.url}/reports/${reports.nodes[0].id}`);
  await expectAccessible(page);
  expect(await page.locator('.report-text').textContent()).toBe(WIRE[0]!.text);
  expect(await page.locator('main img').count()).toBe(0);
  expect(await exported(page)).toMatchObject([{ Signal: 'caused', Effect: 'a fuel shortage', 'Said by': 'the mayor' }]);

  const [{ id }, { text }] = [reports.nodes[8], WIRE[8]!];
  await page.goto(`${server.url}/reports/${id}?at=${text.indexOf('Pellow')}-${text.indexOf(' road')}`);
  await page.waitForFunction(() => (globalThis as any).scrollY > 0);
  expect(await page.locator('.as-passage').innerText()).toBe('Pellow');
  expect((await page.locator('.as-passage').boundingBox())!.y).toBeLessThan(900);
  await button(page, 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await page.waitForURL('**/library/reports');
  await page.goto(`${server.url}/reports/${id}`);
  await page.getByText('No report has this id.').waitFor();
});

test('a party shows its families, its obligations and its events, within the collection', async () => {
  const page = await open(`${server.url}/parties`);
  await expectAccessible(page);
  expect((await exported(page))[0]).toMatchObject({ Name: 'Marlbeck Chocolate Ltd', Contracts: '8' });
  await link(page, 'Marlbeck Chocolate Ltd').click();
  await page.getByText('5 families').waitFor();
  await expectAccessible(page);
  const haulage = (await exported(page)).filter(({ Family }) => Family === 'HAULAGE SERVICES AGREEMENT');
  expect(haulage.map(({ Role }) => Role)).toEqual(['Agreement', 'Amendment', 'Schedule']);
  expect(await page.locator('tbody tr', { hasText: 'CLEANING' }).first().innerText()).toContain('Terminated');

  await link(page, /^Obligations/).press('Enter');
  await page.getByLabel('Modality').waitFor();
  expect(await focused(page).innerText()).toMatch(/^Obligations/);
  await page.getByLabel('Modality').selectOption('MUST');
  await page.getByLabel('Find words').fill('couverture');
  await page.getByText('1 of 1', { exact: true }).waitFor();
  await expectAccessible(page);
  const [, id, start, end] = /contracts\/(\w+)\?at=(\d+)-(\d+)/.exec((await page.getAttribute('tbody a', 'href'))!)!;
  const { document } = await server.ask('query ($id: ID!) { document(id: $id) { text } }', { id });
  expect(document.text.slice(start, end)).toMatch(/^Marlbeck shall supply/);
  await page.getByLabel('With a deadline').check();
  await page.getByText('No obligation passes.').waitFor();

  await page.getByLabel('Collection').selectOption('wire');
  await link(page, 'Obligations (0)').waitFor();
  await link(page, 'Events (0)').click();
  await link(page, 'all documents').click();
  await link(page, /shortage of cocoa beans/).click();
  await card(page, 'shortage of cocoa beans').click();
  await panel(page).getByRole('link', { name: 'Marlbeck Chocolate Ltd' }).waitFor();
  expect(await card(page, 'Storm Odrin').count()).toBe(1);
});

test('parties are named as ours, merged and split, and each is undone', async () => {
  const page = await open(`${server.url}/parties`);
  await button(page, 'Name our companies…').click();
  await page.getByLabel('One name a line').fill('Marlbeck Chocolate\nNobody Ltd');
  await button(page, 'Save').click();
  await page.getByText('Nobody Ltd In no contract').waitFor();
  await page.locator('tbody tr', { hasText: 'Marlbeck Chocolate Ltd Ours' }).waitFor();

  for (const name of ['Tarnside', 'Pennywhistle']) {
    await page.getByLabel('Find a name').fill(name);
    await page.waitForURL(`**/parties?name=${name}`);
    await page.getByLabel(`Select ${name}`).check();
  }
  await button(page, 'Merge…').click();
  await page.getByLabel('Its name').fill('Tarnside Group');
  await button(page.getByRole('dialog'), 'Merge').click();
  await link(page, 'Tarnside Group').click();
  await link(page, 'Contracts (4)').waitFor();
  await button(page, 'Mark as one of ours').click();
  await button(page, 'Not one of ours').waitFor();
  await undo(page);
  await button(page, 'Mark as one of ours').waitFor();

  await page.getByLabel('Select SCHEDULE').check();
  await button(page, 'Split off…').click();
  await button(page.getByRole('dialog'), 'Split off').click();
  await link(page, 'Contracts (3)').waitFor();
  await undo(page);
  await link(page, 'Contracts (4)').waitFor();
  await button(page.getByRole('region', { name: 'Corrections' }), 'Undo').click();
  await page.getByRole('heading', { name: 'Tarnside Haulage Ltd' }).waitFor();
  await settled(page);
  expect(await column(page, 2)).toHaveLength(3);
});

test("an event's links come in pages, best sourced first, and a link is found by a mention's id", async () => {
  const where = { kinds: ['CAUSE', 'PREVENTION'], stances: ['STATED', 'HEDGED'] };
  const effects = async (after?: string) => {
    const { events } = await server.ask(
      `query ($where: LinkFilter, $after: String) { events(about: "dock strike in Vellmar", first: 1) { nodes {
        mentions { nodes { id } }
        effects(first: 2, after: $after, where: $where) {
          totalCount pageInfo { endCursor } nodes { independentSources effect { id } } } } } }`,
      { where, after },
    );
    return events.nodes[0];
  };
  const first = await effects();
  const links = [...first.effects.nodes, ...(await effects(first.effects.pageInfo.endCursor)).effects.nodes];
  expect([first.effects.totalCount, links.map((each) => each.independentSources)]).toEqual([3, [2, 1, 1]]);

  const between = (cause: string, effect: string) =>
    server.ask(`{ causalLinks(cause: "${cause}", effect: "${effect}") { independentSources } }`);
  const ends = [first.mentions.nodes.at(-1).id, links[0].effect.id] as const;
  expect((await between(...ends)).causalLinks).toEqual([{ independentSources: 2 }]);
  expect((await between(ends[1], ends[0])).causalLinks).toEqual([]);
});
