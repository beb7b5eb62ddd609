import { parseFeed } from 'feedsmith';
import { DocumentKind } from '../../../graph/vocabulary';
import { isFailure } from '../../Input';
import { oneLine } from '../../text/Range';
import { readPage } from '../html/readPage';
import type { TextReader } from '../Reader';
import { Unreadable } from '../Unreadable';
import { inputsOf } from './inputsOf';

type Item = Partial<Record<'text' | 'guid' | 'title' | 'date' | 'link' | 'publisher', string>>;

/** RSS and Atom: each item is a report, with the fullest text that the feed has for it. Nothing is fetched. */
export const readFeed: TextReader = (file) => {
  const rows = itemsOf(file.text).map(({ text, title, ...item }, i) => ({
    place: `Item ${i + 1}`,
    values: new Map(Object.entries({ ...item, title: title && oneLine(title), text: text || title })),
  }));
  return inputsOf(file, rows, {}).map((item) => (isFailure(item) ? item : { ...item, kind: DocumentKind.REPORT }));
};

function itemsOf(xml: string): Item[] {
  const { format, feed } = parsed(xml);
  if (format === 'atom') {
    const textOf = (part?: { value?: string; type?: string }): string | undefined =>
      part?.type?.includes('html') ? readPage(part.value ?? '').text : part?.value;
    return (feed.entries ?? []).map((entry) => ({
      text: textOf(entry.content) || textOf(entry.summary),
      guid: entry.id,
      title: textOf(entry.title),
      date: entry.published ?? entry.updated,
      link: entry.links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href,
      publisher: textOf(entry.source?.title ?? feed.title),
    }));
  }
  if (format === 'json') return [];
  const rss = format === 'rss' ? feed : undefined;
  const items = (feed.items ?? []) as NonNullable<NonNullable<typeof rss>['items']>;
  const dateOf = (item: (typeof items)[number]): string | undefined =>
    item.pubDate ?? item.dc?.dates?.[0] ?? item.atom?.updated;
  // Before RSS 2.0, only the channel had a date.
  const issued = items.some(dateOf) ? undefined : rss?.pubDate;
  return items.map((item) => ({
    text: withoutMarkup(item.content?.encoded) || withoutMarkup(item.description),
    guid: item.guid?.value,
    title: withoutMarkup(item.title),
    date: dateOf(item) ?? issued,
    link: item.link,
    publisher: item.source?.title ?? feed.title,
  }));
}

function parsed(xml: string): ReturnType<typeof parseFeed<string>> {
  try {
    // The parser takes a feed that is cut short between two items as whole.
    if (/<\/(?:\w+:)?(?:rss|feed|rdf)\s*>/i.test(xml)) return parseFeed(xml);
  } catch {
    // Reported below.
  }
  throw new Unreadable('It is not a whole RSS or Atom feed.', 'Save the feed again.');
}

/** RSS does not say whether a text is HTML. */
function withoutMarkup(text?: string): string | undefined {
  return text && /<\/\w+>|<(?:p|br|img|hr)\b|&#?\w+;/i.test(text) ? readPage(text).text : text;
}
