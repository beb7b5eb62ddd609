import type { DrawnWord } from './drawnWords';
import { Frame } from './Frame';
import { floatsOut, type OpenPage } from './pdfium';

const [PATH, IMAGE, FORM] = [2, 3, 5];
/** A smaller picture is a logo or a signature. */
const LEAST_SHARE = 0.1;
/** Text covers a third of a full page, and a stamp about a hundredth. */
const LEAST_COVER = 0.04;
/** More than this over a picture is the page's own text, however small its type. */
const MOST_STAMP = { words: 80, lines: 10 };
/** Letters drawn as outlines take some twenty segments each; a rule or a cell's border takes five. */
const LEAST_OUTLINE_SEGMENTS = 1000;

/** Whether a page has pictures or outlines that may show words, with too little text over them to be those words. */
export function hasPicturedText(open: OpenPage, words: readonly DrawnWord[]): boolean {
  const { lib, page } = open;
  const frame = new Frame(open, words[0]?.angle ?? 0);
  let segments = 0;
  function showsImage(object: number, type = lib.FPDFPageObj_GetType(object)): boolean {
    const count = type === PATH ? lib.FPDFPath_CountSegments(object) : 0;
    if (count > 10) segments += count;
    if (type !== FORM) return type === IMAGE;
    const parts = Array.from({ length: lib.FPDFFormObj_CountObjects(object) }, (_, i) => i);
    return parts.some((i) => showsImage(lib.FPDFFormObj_GetObject(object, i)));
  }

  let [area, top, bottom, left, right] = [0, Infinity, -Infinity, Infinity, -Infinity];
  for (let i = 0, count = lib.FPDFPage_CountObjects(page); i < count; i++) {
    const object = lib.FPDFPage_GetObject(page, i);
    if (!showsImage(object)) continue;
    lib.FPDFPageObj_GetBounds(object, lib.out, lib.out + 4, lib.out + 8, lib.out + 12);
    const box = frame.box(floatsOut(lib, 4));
    area += (box.right - box.left) * (box.bottom - box.top);
    [top, bottom] = [Math.min(top, box.top), Math.max(bottom, box.bottom)];
    [left, right] = [Math.min(left, box.left), Math.max(right, box.right)];
  }

  const inked = (some: readonly DrawnWord[]): number =>
    some.reduce((sum, { run }) => sum + (run.right - run.left) * run.size, 0);
  const whole = frame.width * frame.height;
  if (segments >= LEAST_OUTLINE_SEGMENTS && inked(words) < LEAST_COVER * whole) return true;
  if (area === 0 || words.length === 0) return area > 0 || segments > 0;
  const over = words.filter(
    ({ run }) => run.baseline > top && run.baseline < bottom && run.right > left && run.left < right,
  );
  if (
    over.length > MOST_STAMP.words &&
    new Set(over.map(({ run }) => Math.round(run.baseline))).size > MOST_STAMP.lines
  )
    return false;
  return area >= LEAST_SHARE * whole && inked(over) < LEAST_COVER * Math.min(area, whole);
}
