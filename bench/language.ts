import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFailure } from '../ingest/Input';
import { decoded } from '../ingest/read/decoded';
import { englishOnly } from '../ingest/read/englishOnly';
import { listFiles } from '../ingest/read/listFiles';
import { readFeed } from '../ingest/read/records/readFeed';
import { readRecords } from './readRecords';

/** How often English is taken for another language, whole, in capitals and cut short, and how often Portuguese is. */
export function language(data: string): object {
  const folders = ['contracts/cuad', 'contracts/edgar', 'contracts/nda', 'contracts/nli', 'reports'];
  const files = listFiles(folders.map((folder) => join(data, folder))).flatMap((file) =>
    !isFailure(file) && file.path.endsWith('.txt') ? readFileSync(file.path, 'utf8') : [],
  );
  const news = ['reuters', 'wikinews'].flatMap((name) =>
    readRecords<{ text: string; title: string }>(join(data, `news/${name}.jsonl`)),
  );
  const english = [...files, ...news.map(({ text }) => text)];
  const feed = decoded(readFileSync(join(data, 'news/feeds/encoding.rss')), true);
  const portuguese = readFeed({ source: 'feed', lasting: true, ...feed }, {});
  return {
    english: marked(english),
    inCapitals: marked(english.map((text) => text.toUpperCase())),
    first100Characters: marked(english.map((text) => text.slice(0, 100))),
    headlines: marked(news.map(({ title }) => title)),
    portugueseSummaries: marked(portuguese.flatMap((item) => (isFailure(item) ? [] : item.text))),
  };
}

function marked(texts: string[]): object {
  const warned = texts.filter((text) => englishOnly({ id: '', source: '', text, warnings: [] }).warnings.length > 0);
  return { texts: texts.length, notEnglish: warned.length };
}
