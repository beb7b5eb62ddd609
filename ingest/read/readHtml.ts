import once from 'lodash/once';
import { DocumentKind } from '../../graph/vocabulary';
import { loadClassifier } from '../../inference/loadClassifier';
import { kindOf } from '../kindOf';
import { decoded } from './decoded';
import { readArticle } from './html/readArticle';
import { readPage } from './html/readPage';
import type { DocumentReader } from './Reader';
import type { Reading } from './Reading';

/** What a web site puts around an article. */
const SITE = /<(?:nav|article|main|aside|header|footer)[\s>]|<a\s[^<>]{0,500}href\s*=\s*["']?(?:\/|https?:)/i;

const classifier = once(() => loadClassifier('document-kind'));

/** A contract is the whole page, and a report is the page's article. */
export const readHtml: DocumentReader = async (bytes, _onPage, { kind }) => {
  const { text: html, warnings } = decoded(bytes, true);
  const reading = await byKind(html, kind);
  return { ...reading, warnings: [...warnings, ...reading.warnings] };
};

async function byKind(html: string, given?: DocumentKind): ReturnType<DocumentReader> {
  if (given) return given === DocumentKind.CONTRACT ? readPage(html) : readArticle(html);
  // Taking the article discards text, so both views must look like news: a site's menus may open a page of terms.
  const page = readPage(html);
  const article = (await isContract(page)) ? undefined : readArticle(html);
  if (!article || (await isContract(article))) return { ...page, kind: DocumentKind.CONTRACT };
  // A filing has no site around it to discard, and so loses nothing even where its kind is mistaken.
  const whole = !SITE.test(html) || article.text === '';
  return { ...article, ...(whole ? page : {}), kind: DocumentKind.REPORT };
}

async function isContract({ text }: Reading): Promise<boolean> {
  return (await kindOf(text, await classifier())) === DocumentKind.CONTRACT;
}
