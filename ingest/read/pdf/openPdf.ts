import { Unreadable } from '../Unreadable';
import type { Pdfium } from './pdfium';

export interface OpenPdf {
  document: number;
  form: number;
  close(): void;
}

const WRONG_PASSWORD = 4;
const UNKNOWN_SECURITY = 5;

export function damaged(): Unreadable {
  return new Unreadable('The PDF is damaged or incomplete.', 'Download or export it again.');
}

/** A file that only restricts copying has an empty password, and so opens. */
export function openPdf(lib: Pdfium, bytes: Uint8Array): OpenPdf {
  const { malloc, free } = lib.pdfium.wasmExports;
  const address = malloc(bytes.length);
  lib.pdfium.HEAPU8.set(bytes, address);
  const document = lib.FPDF_LoadMemDocument(address, bytes.length, '');
  if (!document) {
    const error = lib.FPDF_GetLastError();
    free(address);
    if (error === WRONG_PASSWORD)
      throw new Unreadable('The PDF needs a password.', 'Open it with the password and save a copy without one.');
    if (error === UNKNOWN_SECURITY)
      throw new Unreadable(
        'The PDF is locked by a certificate or by rights management.',
        'Ask its sender for a copy that is not locked.',
      );
    throw damaged();
  }
  const formInfo = lib.PDFiumExt_OpenFormFillInfo();
  const form = lib.PDFiumExt_InitFormFillEnvironment(document, formInfo);
  return {
    document,
    form,
    close() {
      lib.PDFiumExt_ExitFormFillEnvironment(form);
      lib.PDFiumExt_CloseFormFillInfo(formInfo);
      lib.FPDF_CloseDocument(document);
      free(address);
    },
  };
}
