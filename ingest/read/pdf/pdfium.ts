/// <reference types="emscripten" />
import { readFileSync } from 'node:fs';
import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { pick } from 'lodash';

export type Pdfium = WrappedPdfiumModule & {
  pdfium: EmscriptenModule;
  /** The address of 256 bytes in which a call can leave its results. */
  out: number;
};

/** An open page, with the library and the document that it belongs to. */
export interface OpenPage {
  lib: Pdfium;
  page: number;
  /** The document's form fields. */
  form: number;
}

/** These are called directly: the package's wrappers cost more than the calls, which come several to a character. */
const CALLED_OFTEN = [
  'FPDFText_GetUnicode',
  'FPDFText_HasUnicodeMapError',
  'FPDFText_IsGenerated',
  'FPDFText_GetTextObject',
  'FPDFText_GetCharOrigin',
  'FPDFText_GetLooseCharBox',
  'FPDFText_GetMatrix',
  'FPDFText_GetFontSize',
  'FPDFTextObj_GetFont',
  'FPDFTextObj_GetTextRenderMode',
  'FPDFPage_GetObject',
  'FPDFPageObj_GetType',
] satisfies (keyof WrappedPdfiumModule)[];

let compiled: Promise<Pdfium> | undefined;

/** This build of PDFium has no JavaScript engine, so a file's scripts cannot run. */
export function loadPdfium(): Promise<Pdfium> {
  return (compiled ??= import('@embedpdf/pdfium').then(async ({ init }) => {
    const wasmBinary = new Uint8Array(readFileSync(require.resolve('@embedpdf/pdfium/pdfium.wasm'))).buffer;
    const lib = await init({ wasmBinary, print: () => {}, printErr: () => {} });
    lib.PDFiumExt_Init();
    return Object.assign(lib, pick(lib.pdfium.wasmExports, CALLED_OFTEN), { out: lib.pdfium.wasmExports.malloc(256) });
  }));
}

export function floatsOut({ pdfium, out }: Pdfium, count: number): number[] {
  return Array.from(pdfium.HEAPF32.subarray(out / 4, out / 4 + count));
}

/** Calls a function that tells the size of a UTF-16 string when it is given no room for it. */
export function stringOut({ pdfium }: Pdfium, fill: (address: number, bytes: number) => number): string {
  const bytes = fill(0, 0);
  if (bytes <= 2) return '';
  const address = pdfium.wasmExports.malloc(bytes);
  fill(address, bytes);
  const text = Buffer.from(pdfium.HEAPU8.buffer, address, bytes - 2).toString('utf16le');
  pdfium.wasmExports.free(address);
  return text;
}
