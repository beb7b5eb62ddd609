import { Readability } from '@mozilla/readability';
import { isTag, isText, type AnyNode } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { parseHTML } from 'linkedom';
import { sumBy } from 'lodash';
import { laidOut, type Reading } from '../Reading';
import { articleDetails } from './articleDetails';
import { emptyAsides } from './emptyAsides';
import { findHeadline } from './findHeadline';
import { Metadata } from './Metadata';
import { pageParagraphs } from './pageParagraphs';
import { parseHtml } from './parseHtml';
import { readPage } from './readPage';

/** Readability's time grows faster than the page, so there is a limit. Real pages come to 20,000 or less. */
const MOST_WORK = 500_000;
/** A line that points to another story, or says when this one was put up. */
const SIGNPOST =
  /^(?:\[?(?:related(?: \w+)?|read (?:more|also|next)|also read|see also):.{0,200}|(?:published|posted|updated)\b.{0,30}\d:\d\d.{0,40})$/i;
const WHOLE_PAGE = 'It is too large or too deeply nested to pick the article out, so the whole page was read.';

/** The article on a news page, without its headline or the menus, captions and other stories around it. */
export function readArticle(html: string): Reading {
  const page = parseHtml(html);
  const metadata = new Metadata(page);
  const headline = findHeadline(metadata);
  const details = articleDetails(metadata, headline);
  emptyAsides(page, headline.element);
  if (work(page.children, 1) > MOST_WORK) {
    const whole = readPage(html);
    return { ...whole, ...details, warnings: [WHOLE_PAGE, ...whole.warnings] };
  }
  // linkedom needs exactly one of each, which a page need not have.
  for (const element of metadata.elements) if (/^(?:html|body)$/.test(element.name)) element.name = 'div';
  const body = DomUtils.getOuterHTML(page, { encodeEntities: 'utf8' });
  const { document } = parseHTML(`<html><head></head><body>${body}</body></html>`) as { document: unknown };
  const article = new Readability(document, { disableJSONLD: true }).parse()?.content ?? '';
  const paragraphs = pageParagraphs(article, new Set()).filter(
    ({ text }) => text !== details.title && !SIGNPOST.test(text),
  );
  return { ...laidOut(paragraphs), ...details, warnings: [] };
}

/** Readability's cost for a node grows with the square of its depth, and linkedom makes a node of every entity. */
function work(nodes: AnyNode[], depth: number): number {
  const each = 10 + depth ** 2 / 25;
  return sumBy(nodes, (node) =>
    isTag(node)
      ? each + work(node.children, depth + 1)
      : isText(node)
        ? each * (node.data.match(/[<>&\xa0]/g)?.length ?? 0)
        : 0,
  );
}
