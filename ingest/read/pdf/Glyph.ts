import { pensOf, type Pen } from './Pen';
import type { OpenPage } from './pdfium';

/** Where one character is drawn, in the frame of its pen. */
export interface Glyph {
  pen: Pen;
  left: number;
  right: number;
  baseline: number;
}

/** Gives the glyphs of a page's text in turn. The baseline is looked up only where a word or a text object opens. */
export function glyphsOf(open: OpenPage, text: number): (index: number, opensWord: boolean) => Glyph {
  const { lib } = open;
  const { pdfium, out } = lib;
  const penOf = pensOf(open, text);
  let pen: Pen | undefined;
  let baseline = 0;
  return (index, opensWord) => {
    const object = lib.FPDFText_GetTextObject(text, index);
    if (opensWord || pen?.object !== object) {
      if (pen?.object !== object) pen = penOf(object, index);
      lib.FPDFText_GetCharOrigin(text, index, out, out + 8);
      baseline = pen.frame.down(pdfium.HEAPF64[out / 8]!, pdfium.HEAPF64[out / 8 + 1]!);
    }
    lib.FPDFText_GetLooseCharBox(text, index, out);
    const box = pdfium.HEAPF32;
    const one = pen.frame.across(box[out / 4]!, box[out / 4 + 3]!);
    const other = pen.frame.across(box[out / 4 + 2]!, box[out / 4 + 1]!);
    return { pen, left: Math.min(one, other), right: Math.max(one, other), baseline };
  };
}
