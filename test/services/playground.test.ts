import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium, type Browser } from 'playwright-core';
import { serving } from '../support/cli';
import { folderOf } from '../support/graph';

let browser: Browser;
let demo: Awaited<ReturnType<typeof serving>>;

beforeAll(async () => {
  demo = await serving(['demo'], { cwd: folderOf() });
  browser = await chromium.launch({
    executablePath: execSync('command -v chromium', { encoding: 'utf8' }).trim(),
    args: ['--disable-quic'],
  });
});

afterAll(async () => {
  await browser?.close();
  await demo?.stop();
});

test('the playground opens on examples that run, and loads nothing from elsewhere', async () => {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const [elsewhere, errors]: string[][] = [[], []];
  page.on('request', (request) => request.url().startsWith(demo.url) || elsewhere.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(`${demo.url}/playground`);
  const result = page.locator('.result-window');

  await page.getByText('rarestSentence').first().waitFor();
  await page
    .getByRole('button', { name: /^(Run|Execute)/ })
    .first()
    .click();
  await result
    .getByText(/Falcon|Astrological|Chess|Whistling/)
    .first()
    .waitFor();
  await page.getByRole('button', { name: 'Effects', exact: true }).click();
  await page
    .getByRole('button', { name: /^(Run|Execute)/ })
    .first()
    .click();
  await result
    .getByText(/Port.Selden/)
    .first()
    .waitFor();
  expect({ elsewhere, errors }).toEqual({ elsewhere: [], errors: [] });
});

test('another web page cannot read the graph', async () => {
  const other = createServer((_request, response) => response.end('<title>Other</title>')).listen(0, '127.0.0.1');
  await once(other, 'listening');
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(other.address() as any).port}/`);
  const outcome = await page.evaluate(
    `fetch('${demo.url}/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"query":"{collections{name}}"}' })
      .then(() => 'read', () => 'blocked')`,
  );
  other.close().closeAllConnections();
  expect(outcome).toBe('blocked');
});
