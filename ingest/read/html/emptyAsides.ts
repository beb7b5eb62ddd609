import { isTag, isText, type Document, type Element, type ParentNode } from 'domhandler';
import { omit } from 'lodash';
import { BLOCKS, tagSet } from './tags';

const NEVER_ARTICLE = tagSet('script style svg template noscript iframe title figcaption nav button select');
/** What sites call the boxes that they set inside an article. */
const ASIDE =
  /(?:^|[\s_-])(?:captions?|credits?|byline|breadcrumbs?|newsletters?|cookies?|consent|related|promo|advert(?:isement)?|author[_-]*(?:bio|box|info)|share|sharing|sr-only|screen-reader-text|visually-?hidden)(?:$|[\s_-])/i;
/** More than this, or than a fifth of the page, may be the article itself in a wrapper with such a name. */
const LONGEST_ASIDE = 600;

/** Empties the elements that Readability would mistake for part of an article. */
export function emptyAsides(page: Document): void {
  const named = new Map<Element, number>();
  const textLength = ({ children }: ParentNode): number => {
    let length = children.reduce((sum, node) => sum + (isText(node) ? node.data.trim().length : 0), 0);

    const inSentence = length > 0;
    for (const element of children.filter(isTag)) {
      if (NEVER_ARTICLE.has(element.name)) element.children = [];
      const own = textLength(element);
      // Words in a sentence stay, whatever their class: Readability too would drop a "share-price".
      if (inSentence && !BLOCKS.has(element.name)) element.attribs = omit(element.attribs, 'class', 'id');
      else if (isNamedAside(element)) named.set(element, own);
      length += own;
    }
    return length;
  };
  const longest = Math.min(LONGEST_ASIDE, textLength(page) / 5);
  for (const [element, length] of named) if (length < longest) element.children = [];
}

function isNamedAside({ name, attribs }: Element): boolean {
  // These may be named for the story's topic, as in "category-credit".
  return !/^(?:article|main|body|html)$/.test(name) && ASIDE.test(`${attribs.class ?? ''} ${attribs.id ?? ''}`);
}
