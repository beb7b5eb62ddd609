import { execSync } from 'node:child_process';
import { chromium, type Page } from 'playwright-core';
import { withGraph } from '../cli/withGraph';
import { contains } from '../graph/filter';
import type { Store } from '../graph/Store';
import { serve } from '../server/serve';

const RUNS = 5;
const FRAMES = 240;
const SETTLED = 'body:has(h1):not(:has([aria-busy=true]))';

/** Each view's address, and what is on the screen once it can be used, if that is before all of it has come. */
async function viewsOf(store: Store): Promise<Record<string, [path: string, usable?: string]>> {
  const [longest] = await store.find('Contract', { order: [['operativeSentences', 'desc']], limit: 1 });
  const [party] = await store.find('Party', { where: contains('name', 'microsoft corp'), limit: 1 });
  const [report] = await store.find('Report', { limit: 1 });
  return {
    search: ['/library/search?q=the supplier may raise its prices'],
    contracts: ['/'],
    filtered: ['/?name=group&has=Anti-Assignment&lacks=Money Cap&sort=EFFECTIVE_DATE'],
    reports: ['/library/reports?sort=PUBLISHED_ON&descending=true'],
    counts: ['/library/counts'],
    calendar: ['/library/calendar?month=2027-01'],
    grid: ['/library/grid'],
    rare: ['/rare?type=employment'],
    parties: ['/parties'],
    party: [`/parties/${party?.id}`],
    events: ['/chains'],
    chainsFromAHub: ['/chains?about=fall in the dollar'],
    report: [`/reports/${report?.id}`],
    longestContract: [`/contracts/${longest?.id}`, 'body:has(.contract-text p):has(.facts)'],
  };
}

/**
 * Milliseconds from navigation until each view can be used, in Chromium with an empty cache, and the time of a
 * frame while the longest contract scrolls. The first visit of each is to a server that has not been asked it.
 */
export function views(db: string): Promise<object> {
  return withGraph(db, { create: false }, async (store) => {
    const server = await serve(store, db, { host: '127.0.0.1', port: 0 });
    const browser = await chromium.launch({ executablePath: execSync('command -v chromium').toString().trim() });
    try {
      await server.warm();
      const figures: Record<string, object> = {};
      for (const [name, [path, usable = SETTLED]] of Object.entries(await viewsOf(store))) {
        const times: number[] = [];
        for (let run = 0; run <= RUNS; run++) {
          const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
          await page.goto(server.url + path, { waitUntil: 'commit' });
          times.push(await page.evaluate<number>(whenPainted(usable)));
          await page.waitForSelector(SETTLED);
          if (await page.getByRole('alert').count()) throw new Error(await page.getByRole('alert').innerText());
          if (name === 'longestContract' && run === RUNS) figures.scrolling = await frames(page);
          await page.close();
        }
        const [first, ...later] = times.map(Math.round);
        figures[name] = { first, median: later.sort((a, b) => a - b)[RUNS >> 1] };
      }
      return figures;
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  });
}

function whenPainted(selector: string): string {
  return `(async () => {
    while (!document.querySelector(${JSON.stringify(selector)})) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now();
  })()`;
}

async function frames(page: Page): Promise<object> {
  const { words, times } = await page.evaluate<{ words: number; times: number[] }>(`(async () => {
    const [text, times] = [document.querySelector('.contract-text'), []];
    for (let last = await new Promise(requestAnimationFrame); times.length < ${FRAMES}; last += times.at(-1)) {
      text.scrollTop += 400;
      times.push((await new Promise(requestAnimationFrame)) - last);
    }
    return { words: text.textContent.split(/\\s+/).length, times: times.sort((a, b) => a - b) };
  })()`);
  return { words, median: times[FRAMES / 2], worst: times.at(-1) };
}
