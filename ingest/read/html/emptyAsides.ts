import { isTag, isText, type Document, type Element, type ParentNode } from 'domhandler';
import { omit } from 'lodash';
import { BLOCKS, tagSet } from './tags';

const NEVER_ARTICLE = tagSet('script style svg template noscript iframe title figcaption nav button select');
/** What sites call the boxes that they set inside an article. */
const ASIDE =
  /(?:^|[\s_-])(?:captions?|credits?|byline|breadcrumbs?|newsletters?|cookies?|consent|related|promo|advert(?:isement)?|author[_-]*(?:bio|box|info)|share|sharing|sr-only|screen-reader-text|visually-?hidden)(?:$|[\s_-])/i;
const COMMENTS = /(?:^|\s)(?:comments(?:[_-](?:area|section|list))?|comment[_-]?list|disqus_thread)(?:$|\s)/i;
/** More than this, or than a fifth of the page, may be the article itself in a wrapper with such a name. */
const LONGEST_ASIDE = 600;
const LONGEST_PHRASE = 100;

/** Empties the elements that Readability would mistake for the article under a headline, or for part of it. */
export function emptyAsides(page: Document, headline: Element | undefined): void {
  const lengths = new Map<Element, number>();
  const longest = Math.min(LONGEST_ASIDE, measure(page, lengths) / 5);
  const around = ancestry(headline);
  const story = around.find((each) => each.name === 'article' && (lengths.get(each) ?? 0) > LONGEST_ASIDE);
  for (const [element, length] of lengths) {
    const { name, attribs } = element;
    const names = `${attribs.class ?? ''} ${attribs.id ?? ''}`;
    // An article may be named for its topic, as in "category-credit".
    const aside = length < longest && name !== 'article' && ASIDE.test(names);
    const otherStory = story && name === 'article' && !ancestry(element).includes(story);
    if ((aside || otherStory || COMMENTS.test(names)) && !around.includes(element)) element.children = [];
  }
}

/** Records the length of each element's text, and on the way does what needs no more than that. */
function measure({ children }: ParentNode, lengths: Map<Element, number>): number {
  let length = children.reduce((sum, node) => sum + (isText(node) ? node.data.trim().length : 0), 0);
  const inSentence = length > 0;
  for (const element of children.filter(isTag)) {
    if (NEVER_ARTICLE.has(element.name)) element.children = [];
    const own = measure(element, lengths);
    // A phrase in a sentence stays, whatever its class: Readability too would drop a "share-price".
    if (inSentence && own < LONGEST_PHRASE && !BLOCKS.has(element.name))
      element.attribs = omit(element.attribs, 'class', 'id');
    lengths.set(element, own);
    length += own;
  }
  return length;
}

/** An element and those that it is in, nearest first. */
function ancestry(element: Element | undefined): Element[] {
  const all: Element[] = [];
  for (let each: ParentNode | null | undefined = element; each && isTag(each); each = each.parent) all.push(each);
  return all;
}
