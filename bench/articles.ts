import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countBy, mean, sortBy, sum } from 'lodash';
import { declaresArticle } from '../ingest/read/html/declaresArticle';
import { readArticle } from '../ingest/read/html/readArticle';
import { readRecords } from './readRecords';

const SHINGLE = 4;

function shingles(text: string): Record<string, number> {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const starts = words.slice(0, Math.max(1, words.length - SHINGLE + 1));
  return countBy(starts.map((_, i) => words.slice(i, i + SHINGLE).join(' ')));
}

/**
 * Articles against their true text, as Zyte's benchmark scores them: precision and recall of runs of four words,
 * averaged over pages. With `half` as "even" or "odd", only every other page, so that some can be kept aside.
 */
export function articles(data: string, half?: string): object {
  const folder = join(data, 'news/html');
  const labels = readRecords<{ file: string; text: string }>(join(folder, 'labels.jsonl'));
  const pages = labels
    .filter((_, i) => !half || half === (i % 2 === 0 ? 'even' : 'odd'))
    .map(({ file, text }) => {
      const html = readFileSync(join(folder, file), 'utf8');
      const start = performance.now();
      const article = readArticle(html);
      const milliseconds = performance.now() - start;
      const [found, wanted] = [shingles(article.text), shingles(text)];
      const right = sum(Object.entries(found).map(([shingle, count]) => Math.min(count, wanted[shingle] ?? 0)));
      const [precision, recall] = [right / sum(Object.values(found)) || 0, right / sum(Object.values(wanted))];
      return { ...article, file, precision, recall, milliseconds, declared: declaresArticle(html) };
    });
  const [precision, recall] = [mean(pages.map((page) => page.precision)), mean(pages.map((page) => page.recall))];
  const count = (field: keyof (typeof pages)[number]): number => pages.filter((page) => page[field]).length;
  return {
    pages: pages.length,
    precision,
    recall,
    f1: (2 * precision * recall) / (precision + recall),
    found: { headlines: count('title'), dates: count('date'), urls: count('url'), publishers: count('publisher') },
    declaredArticles: count('declared'),
    millisecondsAPage: mean(pages.map((page) => page.milliseconds)),
    worst: sortBy(pages, (page) => page.precision * page.recall)
      .slice(0, 5)
      .map(({ file, precision, recall }) => ({ file, precision, recall })),
  };
}
