import { groupBy, range } from 'lodash';
import type { Box, Frame } from './Frame';
import type { Glyph } from './Glyph';
import { floatsOut, type OpenPage } from './pdfium';

const PATH = 2;
const MOST_THICKNESS = 2.5;

/** Tells whether a rule is drawn through a glyph, as a redline marks what is deleted. */
export function strikesOf(open: OpenPage): (glyph: Glyph) => boolean {
  const rules = rulesOf(open);
  const frames = new Map<Frame, Record<number, Box[]>>();
  let [baseline, through] = [NaN, [] as Box[]];
  return ({ pen: { frame, size }, left, right, baseline: next }) => {
    if (rules.length === 0 || frame.angle % 90 !== 0) return false;
    if (next !== baseline) {
      if (!frames.has(frame)) frames.set(frame, byHeight(rules.map((rule) => frame.box(rule))));
      const [highest, lowest] = [next - 0.42 * Math.min(size, 100), next - 0.17 * size];
      baseline = next;
      through = range(Math.floor(highest), lowest, 1)
        .flatMap((y) => frames.get(frame)![y] ?? [])
        .filter((box) => middleOf(box) > highest && middleOf(box) < lowest);
    }
    return through.some((box) => box.left < (left + right) / 2 && (left + right) / 2 < box.right);
  };
}

/** The corners of each thin, visible path. */
function rulesOf({ lib, page }: OpenPage): number[][] {
  const { out } = lib;
  const rules: number[][] = [];
  for (let i = 0, count = lib.FPDFPage_CountObjects(page); i < count; i++) {
    const object = lib.FPDFPage_GetObject(page, i);
    if (lib.FPDFPageObj_GetType(object) !== PATH) continue;
    lib.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
    const [left = 0, bottom = 0, right = 0, top = 0] = floatsOut(lib, 4);
    if (Math.min(right - left, top - bottom) > MOST_THICKNESS) continue;
    lib.FPDFPath_GetDrawMode(object, out, out + 4);
    const colourOf = lib.pdfium.HEAP32[out / 4 + 1] ? lib.FPDFPageObj_GetStrokeColor : lib.FPDFPageObj_GetFillColor;
    colourOf(object, out, out + 4, out + 8, out + 12);
    const [red = 0, green = 0, blue = 0, alpha = 0] = lib.pdfium.HEAP32.subarray(out / 4, out / 4 + 4);
    if (alpha > 128 && Math.min(red, green, blue) < 128) rules.push([left, bottom, right, top]);
  }
  return rules;
}

function byHeight(boxes: Box[]): Record<number, Box[]> {
  const level = boxes.filter(({ left, top, right, bottom }) => right - left > bottom - top);
  return groupBy(level, (box) => Math.floor(middleOf(box)));
}

function middleOf({ top, bottom }: Box): number {
  return (top + bottom) / 2;
}
