import { Metadata } from './Metadata';
import { parseHtml } from './parseHtml';

const HINT = /og:type|article:published|schema\.org|ld\+json/i;

export const ARTICLE_TYPE = /(?:Article|BlogPosting|PressRelease)$/;

/**
 * Whether a page's metadata calls it an article. Blog software says so of every page, terms of service too, so
 * this tells a web page from a filing, and cannot tell news from a contract.
 */
export function declaresArticle(html: string): boolean {
  if (!HINT.test(html)) return false;
  const metadata = new Metadata(parseHtml(html));
  return (
    /article/i.test(metadata.value('og:type') ?? '') ||
    metadata.value('article:published_time') !== undefined ||
    metadata.types().some((type) => ARTICLE_TYPE.test(type))
  );
}
