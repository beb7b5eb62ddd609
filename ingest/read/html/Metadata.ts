import type { Document, Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { attempt, get, isObject, isString } from 'lodash';
import { parseHtml } from './parseHtml';
import { shortText } from './shortText';

type Thing = Partial<Record<string, unknown>>;

const ARTICLE_TYPE = /(?:Article|BlogPosting|PressRelease)$/;

/** What a page says of itself in meta tags, microdata and JSON-LD. */
export class Metadata {
  readonly elements: Element[];
  private readonly things: Thing[];
  private readonly values = new Map<string, string>();

  constructor(document: Document) {
    this.elements = DomUtils.findAll(() => true, document.children);
    this.things = this.elements.flatMap((each) => (each.attribs.type?.includes('ld+json') ? thingsIn(each) : []));
    for (const { name, attribs } of this.elements) {
      const value = (attribs.content ?? attribs.datetime ?? attribs.href)?.trim();
      if (!value) continue;
      const keys = name === 'meta' ? [attribs.property, attribs.name] : name === 'link' ? [attribs.rel] : [];
      for (const key of [...keys, attribs.itemprop].join(' ').toLowerCase().split(/\s+/))
        if (!this.values.has(key)) this.values.set(key, value);
    }
  }

  /** The first meta tag, link or microdata property with a name, which is given in lower case. */
  value(name: string): string | undefined {
    return this.values.get(name)?.slice(0, 2000);
  }

  /** A property of the article, or else of the page, in JSON-LD. Sites escape these as if they were HTML. */
  ofArticle(path: string): string | undefined {
    const pages = this.things.filter((thing) => thing['@type'] === 'WebPage');
    const value = [this.things.find(isArticle), ...pages].map((thing): unknown => get(thing, path)).find(isString);
    return (value && shortText(parseHtml(value).children)) || undefined;
  }

  publisher(): string | undefined {
    return this.value('og:site_name') ?? this.ofArticle('publisher.name');
  }

  declaresArticle(): boolean {
    return (
      /article/i.test(this.value('og:type') ?? '') ||
      this.values.has('article:published_time') ||
      this.things.some(isArticle) ||
      this.elements.some(({ attribs }) => ARTICLE_TYPE.test(attribs.itemtype ?? ''))
    );
  }
}

function isArticle(thing: Thing): boolean {
  return [thing['@type']].flat().some((type) => isString(type) && ARTICLE_TYPE.test(type));
}

/** JSON-LD is often invalid, and the page is no less readable for it. */
function thingsIn(script: Element): Thing[] {
  const json = DomUtils.textContent(script).replace(/<!\[CDATA\[|\]\]>|[\r\n\t]/g, ' ');
  const objects = (value: unknown): Thing[] => [value].flat().filter(isObject);
  const tops = objects(attempt((): unknown => JSON.parse(json)));
  return tops.flatMap((top) => [top, ...objects(top['@graph']), ...objects(top.mainEntity)]);
}
