import { declaresArticle } from '../../ingest/read/html/declaresArticle';
import { readArticle } from '../../ingest/read/html/readArticle';

const HEADLINE = 'Storm closes the harbour at Corvath';
const STORY = [
  'The harbour at Corvath closed on Monday after a storm tore two cranes from their rails, the port authority said, and ships were sent to Essenby.',
  'Repairs will take three weeks, according to engineers, because the quay must be surveyed before any new rail is laid & tested.',
  'Fishing crews, who lost most of their season last year, asked the council for a hardship fund, and the council will vote on Friday.',
];

function page(head: string, top = `<h1>${HEADLINE}</h1>`): string {
  const [first, ...rest] = STORY.map((text) => `<p>${text.replace('&', '&amp;')}</p>`);
  return `<html><head>${head}</head><body>
    <nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
    <article>${top}${first}
      <figure><img src="a.jpg"><figcaption>The cranes, seen from the sea.</figcaption></figure>
      <div class="newsletter-box"><p>Sign up to get our stories in your inbox, every morning, for free.</p></div>
      ${rest.join('')}
    </article><footer>All rights reserved</footer></body></html>`;
}

const linkedData = (json: object): string => `<script type="application/ld+json">${JSON.stringify(json)}</script>`;

test('the article comes without what surrounds it, with the details of its meta tags', () => {
  const head = `<title>${HEADLINE} | Harbour Wire</title><link rel="canonical" href="https://wire.example/storm">
    <meta property="og:site_name" content="Harbour Wire"><meta property="article:published_time" content="2024-03-04T09:00:00Z">`;
  expect(readArticle(page(head))).toMatchObject({
    text: STORY.join('\n\n'),
    title: HEADLINE,
    date: '2024-03-04T09:00:00Z',
    url: 'https://wire.example/storm',
    publisher: 'Harbour Wire',
  });
});

test('longer comments and other stories are not taken for the article', () => {
  const long = '<p>I have sailed there for years, and I must say, with respect, that this report is wrong.</p>'.repeat(
    30,
  );
  const more = `<p>${STORY.join(' ')}</p><p>Related: Gales in the north</p><p>Updated 4 March, 9:15 am</p>`;
  const { text } = readArticle(
    `${page('', `<h1>${HEADLINE}</h1>${more}`)}<div id="comments">${long}</div><article>${long}</article>`,
  );
  expect(text).toBe([STORY.join(' '), ...STORY].join('\n\n'));
});

test('details come from JSON-LD, and an invalid block does no harm', () => {
  const article = {
    '@type': ['NewsArticle'],
    headline: 'Ships &amp; storms',
    datePublished: '2024-03-04',
    publisher: { name: 'Wire' },
  };
  const head = `<script type="application/ld+json">{oops</script>${linkedData({ '@graph': [null, article] })}`;
  expect(readArticle(page(head, ''))).toMatchObject({ title: 'Ships & storms', date: '2024-03-04', publisher: 'Wire' });
});

test("without metadata, the headline is not the site's name and the date is the one beside it", () => {
  const top = '<h1>Harbour Wire</h1><h2>Gales close a port</h2><span class="byline">By a reporter, 4 March 2024</span>';
  expect(readArticle(page('<title>Gales close a port – Harbour Wire</title>', top))).toMatchObject({
    title: 'Gales close a port',
    date: '4 March 2024',
    publisher: 'Harbour Wire',
  });
});

test('a date in the address serves, and none is made up', () => {
  expect(readArticle(page('<meta property="og:url" content="https://wire.example/2024/03/04/storm">')).date).toBe(
    '2024/03/04',
  );
  expect(readArticle(page(''))).toMatchObject({ title: HEADLINE, date: null, url: null, publisher: null });
});

test.each([
  ['a fragment', `<p>${STORY[0]}`, STORY[0]],

  ['a short article in a wrapper named like an aside', `<div class="has-share"><p>${STORY[0]}`, STORY[0]],
  ['a word with the class of an aside', `<p>${STORY[0].replace('two', '<b class="share-count">two</b>')}`, STORY[0]],
  ['an empty page', '', ''],
])('%s is read', (_, html, text) => expect(readArticle(html).text).toBe(text));

test('a page too deep to search is read whole, with a warning', () => {
  expect(readArticle(`<nav>Home</nav>${'<div>'.repeat(20_000)}<p>${STORY[0]}`)).toMatchObject({
    text: `Home\n\n${STORY[0]}`,
    warnings: ['It is too large or too deeply nested to pick the article out, so the whole page was read.'],
  });
});

test.each([
  ['<meta property="og:type" content="article">', true],
  [linkedData({ '@type': 'ReportageNewsArticle' }), true],
  ['<div itemscope itemtype="https://schema.org/NewsArticle">', true],
  [`<meta property="og:type" content="website">${linkedData({ '@type': 'Organization' })}`, false],
  ['<p>Article 1. See og:type.', false],
])('%s declares an article: %s', (html, declared) => expect(declaresArticle(html)).toBe(declared));
