import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PDFDocument } from '@cantoo/pdf-lib';
import { chromium } from 'playwright-core';
import { clausal } from '../support/cli';
import { staffContract, TWIST } from '../support/drafts';
import { folderOf } from '../support/graph';

test('a review opens alone, leads from its cover to the text, and prints a full cover on one page', async () => {
  const long =
    ', whatever the cause may be and however long he has served the Company or any of its affiliates in any country';
  const crowded = ['his house', 'his car', 'his pension', 'his savings', 'his dog', 'his library'].flatMap(
    (asset, i) => [
      `If the Employee is late ${i + 1} times, he shall convey ${asset} to the Company without payment${long}.`,
      `The invalidity of any provision of this Agreement shall affect the validity of any other provision for thirty (6${i}) days.`,
    ],
  );
  const cwd = folderOf({ 'offer.txt': staffContract(TWIST, ...crowded) });
  expect((await clausal(['review', 'offer.txt', '--type', 'software-license'], { cwd })).code).toBe(0);

  const browser = await chromium.launch({
    executablePath: execSync('command -v chromium', { encoding: 'utf8' }).trim(),
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1100, height: 700 } });
    const [requests, errors]: string[][] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => errors.push(message.text()));
    const url = pathToFileURL(join(cwd, 'offer.review.html')).href;
    await page.goto(url);
    await page.locator('.cover ol.slip a').first().click();
    const box = await page.locator('.note:target').boundingBox();
    expect([box!.y > 0, box!.y < 700]).toEqual([true, true]);
    expect({ requests, errors }).toEqual({ requests: [url], errors: [] });

    expect(await page.locator('.cover li').count()).toBe(14);
    await page.evaluate("document.querySelectorAll('section:not(.cover)').forEach((each) => each.remove())");
    for (const format of ['A4', 'Letter'])
      expect((await PDFDocument.load(await page.pdf({ format }))).getPageCount()).toBe(1);
  } finally {
    await browser.close();
  }
});
