import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { get } from 'lodash';
import { findDates } from '../../text/dates';
import { shownText } from '../markup/shownText';
import type { Reading } from '../Reading';
import { ARTICLE_TYPE } from './declaresArticle';
import type { Metadata } from './Metadata';
import { parseHtml } from './parseHtml';

const DATE_NAMES = `article:published_time datepublished og:article:published_time og:published_time article:published
  article.published parsely-pub-date sailthru.date pubdate publishdate publish-date publish_date published_time
  publication_date dc.date.issued dcterms.issued dcterms.created dc.date dcterms.date date datecreated`;
const DATE_CLASS = /date|publish|timestamp|byline|posted|\btime\b/i;
const LONGEST = 500;
/** How many elements before or after the headline its date may stand. */
const NEAR = 150;

/** A news page's headline, date of publication, address and publisher. */
export function articleDetails(metadata: Metadata): Pick<Reading, 'title' | 'date' | 'url' | 'publisher'> {
  const article = metadata.things.find((thing) =>
    ARTICLE_TYPE.test(
      [thing['@type']]
        .flat()
        .filter((type) => typeof type === 'string')
        .join(),
    ),
  );
  const stated = (path: string, thing: unknown = article): string | undefined => {
    const value: unknown = get(thing, path);
    return typeof value === 'string' ? textOf(parseHtml(value.slice(0, LONGEST)).children as Element[]) : undefined;
  };
  const named = (name: string): Element[] => metadata.elements.filter((element) => element.name === name).slice(0, 20);

  const publisher = metadata.value('og:site_name') ?? stated('publisher.name') ?? metadata.value('application-name');
  const titles = [
    stated('headline'),
    metadata.value('og:title'),
    metadata.value('twitter:title'),
    textOf(named('title').slice(0, 1)),
  ].filter((title): title is string => Boolean(title));
  const headings = named('h1').filter(
    (heading) => textOf([heading]) !== '' && key(textOf([heading])) !== key(publisher ?? ''),
  );
  const heading = [...headings, ...named('h2')].find((each) =>
    titles.some((title) => isHeadlineIn(textOf([each]), title)),
  );
  const shown = heading ?? (headings.length === 1 && /\s\S+\s\S+\s/.test(textOf(headings)) ? headings[0] : undefined);
  const title = shown ? textOf([shown]) : titles[0] ? withoutSite(titles[0], publisher) : textOf(headings.slice(0, 1));

  const url = [metadata.value('canonical'), metadata.value('og:url'), stated('url')].find((each) =>
    /^https?:\/\//i.test(each ?? ''),
  );
  const dates = [
    stated('datePublished'),
    ...DATE_NAMES.split(/\s+/).map((name) => metadata.value(name)),
    ...metadata.things.map((thing) => stated('datePublished', thing)),
  ];
  const date =
    dates.find((each) => each && dayIn(each)) ??
    dateNear(shown ?? headings[0], metadata.elements) ??
    dayIn(/\/\d{4}[/-]\d\d?[/-]\d\d?\//.exec(url ?? '')?.[0].slice(1) ?? '');
  return { title: title || null, date: date ?? null, url: url ?? null, publisher: publisher ?? null };
}

function textOf(elements: Element[]): string {
  return shownText(DomUtils.textContent(elements), {}).replace(/\s+/g, ' ').trim().slice(0, LONGEST);
}

function key(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

function isHeadlineIn(heading: string, title: string): boolean {
  return key(title).includes(key(heading)) && key(heading).length * 2 >= key(title).length;
}

function withoutSite(title: string, site = ''): string {
  const [, headline, last = ''] = /^(.{15,}) [|–—:-] (.{2,40})$/.exec(title) ?? [];
  return headline && (title.includes(` | ${last}`) || (site !== '' && key(last).includes(key(site))))
    ? headline
    : title;
}

function dayIn(text: string): string | undefined {
  const found = findDates(text).find(({ value }) => value?.length !== 7);
  return found && text.slice(found.start, found.end);
}

/** Dates farther from the headline belong to other stories, or are today's. */
function dateNear(headline: Element | undefined, elements: Element[]): string | undefined {
  const at = headline ? elements.indexOf(headline) : 0;
  for (const element of [
    ...elements.slice(at, at + NEAR),
    ...elements.slice(Math.max(0, at - NEAR / 10), at).reverse(),
  ]) {
    const { name, attribs } = element;
    if (name !== 'time' && !DATE_CLASS.test(`${attribs.class} ${attribs.itemprop}`)) continue;
    const text = textOf([element]);
    const date = dayIn(attribs.datetime ?? '') ?? (text.length < 200 ? dayIn(text) : undefined);
    if (date) return date;
  }
  return undefined;
}
