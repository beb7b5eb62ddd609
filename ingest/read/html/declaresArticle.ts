import { Metadata } from './Metadata';
import { parseHtml } from './parseHtml';

const HINT = /og:type|article:published|schema\.org|ld\+json/i;

/**
 * Whether a page's metadata calls it an article. Blog software says so of every page, terms of service too, so
 * this tells a web page from a filing, and cannot tell news from a contract.
 */
export function declaresArticle(html: string): boolean {
  return HINT.test(html) && new Metadata(parseHtml(html)).declaresArticle();
}
