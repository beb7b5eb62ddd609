import once from 'lodash/once';
import { DocumentKind } from '../../graph/vocabulary';
import { loadClassifier } from '../../inference/loadClassifier';
import { decoded } from './decoded';
import { readArticle } from './html/readArticle';
import { readPage } from './html/readPage';
import type { DocumentReader } from './Reader';

const classifier = once(() => loadClassifier('document-kind'));

/** A contract is the whole page, and a report is the page's article. */
export const readHtml: DocumentReader = async (bytes, _onPage, { kind }) => {
  const { text: html, warnings } = decoded(bytes, true);
  const reading = await byKind(html, kind);
  return { ...reading, warnings: [...warnings, ...reading.warnings] };
};

async function byKind(html: string, kind?: DocumentKind): ReturnType<DocumentReader> {
  if (kind) return kind === DocumentKind.CONTRACT ? readPage(html) : readArticle(html);
  const isContract = async ({ text }: { text: string }): Promise<boolean> =>
    (await (await classifier())(text))?.label === DocumentKind.CONTRACT;
  // Taking the article discards text, so both views must look like news: a site's menus may open a page of terms.
  const page = readPage(html);
  const article = (await isContract(page)) ? undefined : readArticle(html);
  return article && !(await isContract(article))
    ? { ...article, kind: DocumentKind.REPORT }
    : { ...page, kind: DocumentKind.CONTRACT };
}
