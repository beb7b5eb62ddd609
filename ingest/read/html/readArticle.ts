import { Readability } from '@mozilla/readability';
import { DomUtils } from 'htmlparser2';
import { parseHTML } from 'linkedom';
import { laidOut, type Reading } from '../Reading';
import { articleDetails } from './articleDetails';
import { Metadata } from './Metadata';
import { pageParagraphs } from './pageParagraphs';
import { parseHtml } from './parseHtml';

/** Readability's time grows with the square of the depth. Real pages stay under 50. */
const DEEPEST = 80;
const NEVER_ARTICLE = /^(?:script|style|svg|template|noscript|iframe|meta|link|figcaption)$/;

/** The article on a news page, without the menus, captions and other stories around it. */
export function readArticle(html: string): Reading {
  const page = parseHtml(html, DEEPEST);
  const metadata = new Metadata(page);
  const details = articleDetails(metadata);
  for (const element of metadata.elements) {
    if (NEVER_ARTICLE.test(element.name)) element.children = [];
    if (/^(?:html|body|title)$/.test(element.name)) element.name = element.name === 'title' ? 'template' : 'div';
  }
  const { document } = parseHTML(
    `<html><head></head><body>${DomUtils.getOuterHTML(page, { encodeEntities: 'utf8' })}</body></html>`,
  ) as { document: unknown };
  const content = new Readability(document, { disableJSONLD: true }).parse()?.content ?? '';
  const paragraphs = pageParagraphs(content, new Set()).filter(({ text }) => text !== details.title);
  return { ...laidOut(paragraphs), ...details, warnings: [] };
}
