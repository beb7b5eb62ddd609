import { sumBy } from 'lodash';
import { MOST_CHARACTERS, TOO_LONG, tooLong } from '../checked';
import type { OnPage } from '../Reader';
import { laidOut, type Reading } from '../Reading';
import { Ocr } from './Ocr';
import { damaged, openPdf } from './openPdf';
import type { Page } from './Page';
import { pageWarnings, type Remark } from './pageWarnings';
import { paragraphsOf } from './paragraphsOf';
import { loadPdfium, type OpenPage } from './pdfium';
import { readPage, type PageRead } from './readPage';

export const MOST_PAGES = 10_000;

const ATTACHED = 'It has attached files, which were not read. Save each from a PDF viewer and ingest it.';

/** `onPage` is called for each page, counted from 1, and before its OCR where it is `scanned`. */
export async function readPdf(bytes: Uint8Array, onPage?: OnPage): Promise<Reading> {
  const lib = await loadPdfium();
  const pdf = openPdf(lib, bytes);
  const ocr = new Ocr();
  const pages: Page[] = [];
  const remarks: Remark[][] = [];
  try {
    const count = lib.FPDF_GetPageCount(pdf.document);
    if (count > MOST_PAGES) throw tooLong(MOST_PAGES, 'pages');
    for (let number = 1, characters = 0; number <= count; number++) {
      const page = await pageOf(
        { lib, page: lib.FPDF_LoadPage(pdf.document, number - 1), form: pdf.form },
        ocr,
        (scanned) => onPage?.(number, count, scanned),
      );
      remarks.push(page?.remarks ?? ['failed']);
      if (page) pages.push({ ...page, number });
      characters += sumBy(page?.lines, (line) => line.text.length);
      if (characters > MOST_CHARACTERS) throw TOO_LONG;
    }
  } finally {
    pdf.close();
    await ocr.close();
  }
  if (pages.length === 0) throw damaged();

  const { text, layout } = laidOut(paragraphsOf(pages));
  while (layout.pageStarts.length < remarks.length) layout.pageStarts.push(text.length);
  return { text, layout, warnings: [...pageWarnings(remarks), ...(pdf.attachments > 0 ? [ATTACHED] : [])] };
}

/** Nothing where PDFium cannot load the page, or OCR gives up on it. */
async function pageOf(open: OpenPage, ocr: Ocr, announce: (scanned: boolean) => void): Promise<PageRead | undefined> {
  if (!open.page) return void announce(false);
  try {
    return await readPage(open, ocr, announce);
  } catch (error) {
    // The OCR engine reports its failures as strings.
    if (typeof error !== 'string') throw error;
    return undefined;
  } finally {
    open.lib.FORM_OnBeforeClosePage(open.page, open.form);
    open.lib.FPDF_ClosePage(open.page);
  }
}
