import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { source as axe } from 'axe-core';
import { parse } from 'csv-parse/sync';
import { chromium, type Browser, type Page } from 'playwright-core';

let browser: Promise<Browser> | undefined;
const faults: string[] = [];

afterEach(async () => {
  for (const context of (await browser)?.contexts() ?? []) await context.close();
  expect(faults.splice(0)).toEqual([]);
});

afterAll(async () => (await browser)?.close());

/** A test fails if its pages log an error that it does not expect, or ask another origin for anything. */
export async function open(address: string, { expected }: { expected?: RegExp } = {}) {
  browser ??= chromium.launch({
    executablePath: execSync('command -v chromium', { encoding: 'utf8' }).trim(),
    args: ['--disable-quic'],
  });
  const context = await (await browser).newContext({ viewport: { width: 1440, height: 900 } });
  context.setDefaultTimeout(120_000);
  const { origin } = new URL(address);
  context.on(
    'request',
    (request) =>
      new URL(request.url()).origin === origin || expected?.test(request.url()) || faults.push(request.url()),
  );
  context.on('console', (line) => line.type() !== 'error' || expected?.test(line.text()) || faults.push(line.text()));
  context.on('weberror', (error) => faults.push(error.error().message));
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** Waits until nothing on the page is being fetched. */
export async function settled(page: Page) {
  await page.waitForSelector('body:has(h1):not(:has([aria-busy=true]))');
}

export async function expectAccessible(page: Page) {
  await settled(page);
  await page.evaluate(axe);
  const { violations }: any = await page.evaluate(`axe.run({ resultTypes: ['violations'] })`);
  expect(
    violations
      .filter(({ impact }: any) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }: any) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}

/** The rows of the view's export, by their headers. */
export async function exported(page: Page): Promise<Record<string, string>[]> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export CSV' }).click(),
  ]);
  return parse(readFileSync(await download.path()), { bom: true, columns: true });
}

/** What the view's link to the playground would ask. */
export async function questionOf(page: Page): Promise<[string, object]> {
  const address = await page.getByRole('link', { name: 'Open in playground' }).getAttribute('href');
  const asked = new URLSearchParams(address!.split('#')[1]);
  return [asked.get('query')!, JSON.parse(asked.get('variables')!)];
}
