import type { Document, Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { attempt, isError, isObject } from 'lodash';

type Thing = Partial<Record<string, unknown>>;

/** What a page says of itself in meta tags, microdata and JSON-LD. */
export class Metadata {
  readonly elements: Element[];
  /** The JSON-LD objects. */
  readonly things: Thing[] = [];
  private readonly values = new Map<string, string>();

  constructor(document: Document) {
    this.elements = DomUtils.findAll(() => true, document.children);
    for (const element of this.elements) {
      const { name, attribs } = element;
      if (name === 'script' && attribs.type?.includes('ld+json')) this.addThings(DomUtils.textContent(element));
      const keys = name === 'meta' ? [attribs.property, attribs.name] : name === 'link' ? [attribs.rel] : [];
      const value = (attribs.content ?? attribs.datetime ?? attribs.href)?.trim();
      for (const key of [...keys, attribs.itemprop].join(' ').toLowerCase().match(/\S+/g) ?? []) {
        if (value && !this.values.has(key)) this.values.set(key, value);
      }
    }
  }

  /** The value of the first of some names, in lower case and separated by spaces, that the page has. */
  value(names: string): string | undefined {
    return names
      .split(/\s+/)
      .map((name) => this.values.get(name))
      .find(Boolean);
  }

  /** The schema.org types that it declares. */
  types(): string[] {
    const declared = [
      ...this.things.map((thing) => thing['@type']),
      ...this.elements.map((each) => each.attribs.itemtype),
    ];
    return declared.flat().filter((type) => typeof type === 'string');
  }

  /** JSON-LD is often invalid, and the page is no less readable for it. */
  private addThings(json: string): void {
    const parsed: unknown = attempt(() => JSON.parse(json.replace(/<!\[CDATA\[|\]\]>|[\r\n\t]/g, ' ')) as unknown);
    if (isError(parsed)) return;
    const objects = (value: unknown): Thing[] => [value].flat().filter(isObject);
    for (const top of objects(parsed)) {
      for (const thing of [top, ...objects(top['@graph']), ...objects(top.mainEntity)]) this.things.push(thing);
    }
  }
}
