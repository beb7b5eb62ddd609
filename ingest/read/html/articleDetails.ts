import type { Element } from 'domhandler';
import { findDates } from '../../text/dates';
import type { Reading } from '../Reading';
import type { Headline } from './findHeadline';
import type { Metadata } from './Metadata';
import { shortText } from './shortText';

const DATE_NAMES = `article:published_time datepublished og:article:published_time og:published_time article:published
  article.published parsely-pub-date sailthru.date pubdate publishdate publish-date publish_date published_time
  publication_date dc.date.issued dcterms.issued dcterms.created dc.date dcterms.date date datecreated`.split(/\s+/);
const DATE_CLASS = /date|publish|timestamp|byline|posted|\btime\b/i;
/** How many elements after or before the headline its date may stand. */
const [AFTER, BEFORE] = [150, 15];

/** A news page's headline, date of publication, address and publisher. */
export function articleDetails(
  metadata: Metadata,
  headline: Headline,
): Pick<Reading, 'title' | 'date' | 'url' | 'publisher'> {
  const addresses = [metadata.value('canonical'), metadata.value('og:url'), metadata.ofArticle('url')];
  const url = addresses.find((each) => /^https?:\/\//i.test(each ?? ''));
  const stated = [metadata.ofArticle('datePublished'), ...DATE_NAMES.map((name) => metadata.value(name))];
  const date =
    stated.find(dayIn) ??
    dateNear(headline.element, metadata.elements) ??
    dayIn(/(?<=\/)\d{4}[/-]\d\d?[/-]\d\d?\//.exec(url ?? '')?.[0]);
  return {
    title: headline.text ?? null,
    date: date ?? null,
    url: url ?? null,
    publisher: metadata.publisher() ?? headline.site ?? null,
  };
}

function dayIn(text = ''): string | undefined {
  const found = findDates(text).find(({ value }) => value?.length !== 'YYYY-MM'.length);
  return found && text.slice(found.start, found.end);
}

/** Dates farther from the headline belong to other stories, or are today's. */
function dateNear(headline: Element | undefined, elements: Element[]): string | undefined {
  const at = headline ? elements.indexOf(headline) : 0;
  for (const element of [
    ...elements.slice(at, at + AFTER),
    ...elements.slice(Math.max(0, at - BEFORE), at).reverse(),
  ]) {
    const { name, attribs } = element;
    if (name !== 'time' && !DATE_CLASS.test(`${attribs.class} ${attribs.itemprop}`)) continue;
    const text = shortText(element);
    const date = dayIn(attribs.datetime) ?? (text.length < 200 ? dayIn(text) : undefined);
    if (date) return date;
  }
  return undefined;
}
