import { Frame } from './Frame';
import type { OpenPage } from './pdfium';

/** How one text object is written. */
export interface Pen {
  object: number;
  frame: Frame;
  size: number;
  bold: boolean;
  typed: boolean;
}

const BOLD_NAME = /bold|black|heavy|demi|^cmbx|-medi$/i;
const TYPEWRITER_NAME = /courier|mono(?!type)|consol/i;
const FILL_AND_STROKE = 2;

/** Gives the pen of a text object from one of its characters. */
export function pensOf(open: OpenPage, text: number): (object: number, character: number) => Pen {
  const { lib } = open;
  const frames = new Map<number, Frame>();
  const fonts = new Map<number, { bold: boolean; typed: boolean }>();
  return (object, character) => {
    lib.FPDFText_GetMatrix(text, character, lib.out);
    const [matrix, at] = [lib.pdfium.HEAPF32, lib.out / 4];
    const [a, b, c, d] = [matrix[at]!, matrix[at + 1]!, matrix[at + 2]!, matrix[at + 3]!];
    const size = (lib.FPDFText_GetFontSize(text, character) * Math.abs(a * d - b * c)) / Math.hypot(a, b);
    const angle = directionOf((Math.atan2(b, a) * 180) / Math.PI + (size < 0 ? 180 : 0));
    if (!frames.has(angle)) frames.set(angle, new Frame(open, angle));

    const font = lib.FPDFTextObj_GetFont(object);
    if (!fonts.has(font)) {
      const name = lib.FPDFFont_GetBaseFontName(font, lib.out, 256) <= 256 ? lib.pdfium.UTF8ToString(lib.out) : '';
      fonts.set(font, { bold: BOLD_NAME.test(name), typed: TYPEWRITER_NAME.test(name) });
    }
    const { bold, typed } = fonts.get(font)!;
    const stroked = lib.FPDFTextObj_GetTextRenderMode(object) === FILL_AND_STROKE;
    return { object, frame: frames.get(angle)!, size: Math.abs(size) || 1, bold: bold || stroked, typed };
  };
}

/** The text under a crooked scan is a few degrees off, and still belongs to the page's own direction. */
function directionOf(degrees: number): number {
  const square = Math.round(degrees / 90) * 90;
  return ((Math.abs(degrees - square) < 8 ? square : Math.round(degrees)) + 360) % 360;
}
