import type { OpenPage } from './pdfium';

/** A page in shades of grey, a byte a pixel. */
export interface Rendering {
  pixels: Uint8Array;
  width: number;
  height: number;
  /** Pixels a point. */
  scale: number;
}

const MOST_PIXELS = 12_000_000;
const GREY = 1;

/** Renders a page as it is shown, then turned clockwise by some quarters. */
export function renderedPage({ lib, page }: OpenPage, dotsAnInch: number, turn = 0): Rendering {
  const sides = [lib.FPDF_GetPageWidthF(page), lib.FPDF_GetPageHeightF(page)];
  const scale = Math.min(dotsAnInch / 72, Math.sqrt(MOST_PIXELS / (sides[0]! * sides[1]!)));
  // PDFium would pad each row to four bytes.
  const [width = 0, height = 0] = (turn % 2 ? sides.reverse() : sides).map((side) => Math.ceil((side * scale) / 4) * 4);
  const bitmap = lib.FPDFBitmap_CreateEx(width, height, GREY, 0, 0);
  lib.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  lib.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, turn, 0);
  const start = lib.FPDFBitmap_GetBuffer(bitmap);
  const pixels = lib.pdfium.HEAPU8.slice(start, start + width * height);
  lib.FPDFBitmap_Destroy(bitmap);
  return { pixels, width, height, scale };
}
