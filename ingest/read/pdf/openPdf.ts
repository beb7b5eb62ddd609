import { Unreadable } from '../Unreadable';
import type { Pdfium } from './pdfium';

export interface OpenPdf {
  document: number;
  form: number;
  attachments: number;
  close(): void;
}

const WRONG_PASSWORD = 4;
const UNKNOWN_SECURITY = 5;
const DYNAMIC_FORM = 2;

export function damaged(): Unreadable {
  return new Unreadable('The PDF is damaged or incomplete.', 'Download or export it again.');
}

/** A file that only restricts copying has an empty password, and so opens. */
export function openPdf(lib: Pdfium, bytes: Uint8Array): OpenPdf {
  const { malloc, free } = lib.pdfium.wasmExports;
  const address = malloc(bytes.length);
  lib.pdfium.HEAPU8.set(bytes, address);
  const document = lib.FPDF_LoadMemDocument(address, bytes.length, '');
  const refusal = refusalOf(lib, document, bytes);
  if (refusal) {
    lib.FPDF_CloseDocument(document);
    free(address);
    throw refusal;
  }
  const formInfo = lib.PDFiumExt_OpenFormFillInfo();
  const form = lib.PDFiumExt_InitFormFillEnvironment(document, formInfo);
  return {
    document,
    form,
    attachments: lib.FPDFDoc_GetAttachmentCount(document),
    close() {
      lib.PDFiumExt_ExitFormFillEnvironment(form);
      lib.PDFiumExt_CloseFormFillInfo(formInfo);
      lib.FPDF_CloseDocument(document);
      free(address);
    },
  };
}

function refusalOf(lib: Pdfium, document: number, bytes: Uint8Array): Unreadable | undefined {
  if (!document) {
    const error = lib.FPDF_GetLastError();
    if (error === WRONG_PASSWORD)
      return new Unreadable('The PDF needs a password.', 'Open it with the password and save a copy without one.');
    if (error === UNKNOWN_SECURITY)
      return new Unreadable(
        'The PDF is locked by a certificate or by rights management.',
        'Ask its sender for a copy that is not locked.',
      );
    return damaged();
  }
  // PDFium makes what it can of a file that is cut short, and the rest would be lost unnoticed.
  const ends = Buffer.from(bytes.subarray(-2048)).includes('%%EOF');
  if (!ends && !lib.FPDF_DocumentHasValidCrossReferenceTable(document)) return damaged();
  if (lib.FPDF_GetFormType(document) === DYNAMIC_FORM)
    return new Unreadable(
      'The PDF is a dynamic XFA form, whose pages only Adobe Reader can lay out.',
      'Print it to a new PDF from Adobe Reader.',
    );
  return undefined;
}
