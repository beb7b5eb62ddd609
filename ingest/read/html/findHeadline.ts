import type { Element } from 'domhandler';
import { maxBy } from 'lodash';
import type { Metadata } from './Metadata';
import { shortText } from './shortText';

export interface Headline {
  text?: string;
  /** The heading that shows it. */
  element?: Element;
  /** The site's name, where the page's title ends with it. */
  site?: string;
}

const SEPARATOR = / [|–—:·»-]{1,2} /g;
const MOST_HEADINGS = 20;

/** The heading that the page's titles agree with. A title alone often has the site's name or is reworded for search. */
export function findHeadline(metadata: Metadata): Headline {
  const publisher = metadata.publisher() ?? '';
  const named = (name: string): { element: Element; text: string }[] =>
    metadata.elements
      .filter((element) => element.name === name)
      .slice(0, MOST_HEADINGS)
      .map((element) => ({ element, text: shortText(element) }))
      .filter(({ text }) => key(text) !== '' && key(text) !== key(publisher));
  const tab = named('title')[0]?.text;
  const stated = [metadata.ofArticle('headline'), metadata.value('og:title'), metadata.value('twitter:title'), tab];
  const titles = stated.filter((title): title is string => Boolean(title));
  const first = named('h1');
  const agreeing = [...first, ...named('h2')].filter(({ text }) => titles.some((title) => agrees(text, title)));
  // Where the site's name is a heading too, it is the shorter.
  const shown =
    maxBy(agreeing, ({ text }) => text.length) ??
    (first.length === 1 || titles.length === 0 ? first.find(({ text }) => text.split(' ').length > 3) : undefined);
  const text = shown?.text ?? (titles[0] ? withoutSite(titles[0], publisher) : first[0]?.text);
  const ending = tab?.split(SEPARATOR).slice(1).at(-1);
  const site = ending && ending.length <= 40 && !key(text ?? '').includes(key(ending)) ? ending : undefined;
  return { text, element: (shown ?? first[0])?.element, site };
}

function key(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

function agrees(heading: string, title: string): boolean {
  const [words, all] = [key(heading), key(title)];
  return words === key(title.split(SEPARATOR, 1).join()) || (all.includes(words) && words.length * 2 >= all.length);
}

function withoutSite(title: string, publisher: string): string {
  const last = [...title.matchAll(SEPARATOR)].at(-1);
  const isSite =
    last?.[0] === ' | ' || (key(publisher) !== '' && key(title.slice(last?.index)).includes(key(publisher)));
  return isSite ? title.slice(0, last?.index) : title;
}
