import { oneLine } from '../../text/Range';
import type { Frame } from './Frame';
import { floatsOut, stringOut, type OpenPage } from './pdfium';
import { wordAt, type Run } from './Run';

const [FREE_TEXT, LINK, POPUP, WIDGET] = [3, 2, 16, 20];
const [CHECK_BOX, RADIO_BUTTON, COMBO_BOX, LIST_BOX, TEXT_FIELD] = [2, 3, 4, 5, 6];
const HIDDEN = 2 | 32;
const SIZE = 10;

/**
 * What has been typed onto a page: filled form fields and text boxes, each placed where it is seen.
 * Comments are not part of the document, and are only counted.
 */
export function annotatedWords(open: OpenPage, frame: Frame): { words: Run[]; comments: number } {
  const { lib, page } = open;
  const words: Run[] = [];
  let comments = 0;
  for (let i = 0, count = lib.FPDFPage_GetAnnotCount(page); i < count; i++) {
    const annotation = lib.FPDFPage_GetAnnot(page, i);
    const type = lib.FPDFAnnot_GetSubtype(annotation);
    if (type !== LINK && type !== POPUP && !(lib.FPDFAnnot_GetFlags(annotation) & HIDDEN)) {
      const said =
        type === WIDGET
          ? valueOf(open, annotation)
          : stringOut(lib, (to, bytes) => lib.FPDFAnnot_GetStringValue(annotation, 'Contents', to, bytes));
      const text = oneLine(said);
      if (text && type !== WIDGET && type !== FREE_TEXT) comments++;
      else if (text) {
        lib.FPDFAnnot_GetRect(annotation, lib.out);
        const { left, top, right, bottom } = frame.box(floatsOut(lib, 4));
        const baseline = bottom - top > 3 * SIZE ? top + SIZE : (top + bottom) / 2 + SIZE / 3;
        words.push(wordAt(text, { left, right, baseline, size: SIZE }, NaN));
      }
    }
    lib.FPDFPage_CloseAnnot(annotation);
  }
  return { words, comments };
}

function valueOf({ lib, page, form }: OpenPage, field: number): string {
  // Until it is told of the page, PDFium calls every box unticked. Telling it again costs nothing.
  lib.FORM_OnAfterLoadPage(page, form);
  const type = lib.FPDFAnnot_GetFormFieldType(form, field);
  if (type === CHECK_BOX || type === RADIO_BUTTON) return lib.FPDFAnnot_IsChecked(form, field) ? '☒' : '☐';
  if (type === COMBO_BOX || type === LIST_BOX) {
    // The value of a choice may be a code; its label is what the page shows.
    const labels = Array.from({ length: lib.FPDFAnnot_GetOptionCount(form, field) }, (_, option) =>
      lib.FPDFAnnot_IsOptionSelected(form, field, option)
        ? [stringOut(lib, (to, bytes) => lib.FPDFAnnot_GetOptionLabel(form, field, option, to, bytes))]
        : [],
    ).flat();
    if (labels.length > 0) return labels.join(', ');
  } else if (type !== TEXT_FIELD) return '';
  return stringOut(lib, (to, bytes) => lib.FPDFAnnot_GetFormFieldValue(form, field, to, bytes));
}
