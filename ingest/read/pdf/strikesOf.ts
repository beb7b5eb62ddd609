import { groupBy, memoize, range } from 'lodash';
import type { Box, Frame } from './Frame';
import type { Glyph } from './Glyph';
import { floatsOut, type OpenPage } from './pdfium';

/** A thin path: its left, bottom, right and top in the file, and its box in a frame. */
interface Rule extends Box {
  corners: number[];
  middle: number;
}

const PATH = 2;
const MOST_THICKNESS = 2.5;
/** How far in points a strike may reach past its text. */
const OVERHANG = 4;

/** Tells whether a rule is drawn through a glyph, as a redline marks what is deleted. */
export function strikesOf(open: OpenPage, text: number): (glyph: Glyph) => boolean {
  const paths = thinPaths(open);
  const byHeight = memoize((frame: Frame) => {
    const rules = paths.map((corners): Rule => {
      const box = frame.box(corners);
      return { ...box, corners, middle: (box.top + box.bottom) / 2 };
    });
    const level = rules.filter(({ left, top, right, bottom }) => right - left > bottom - top);
    return groupBy(level, ({ middle }) => Math.floor(middle));
  });
  // A table's border may cross badly placed text, but runs on past it.
  const endsOnText = memoize(({ corners: [left = 0, bottom = 0, right = 0, top = 0] }: Rule) =>
    [
      [left, bottom],
      [right, top],
    ].every(([x = 0, y = 0]) => open.lib.FPDFText_GetCharIndexAtPos(text, x, y, 2 * OVERHANG, 2 * OVERHANG) >= 0),
  );
  let [lastBaseline, through] = [NaN, [] as Rule[]];
  return ({ pen: { frame, size }, left, right, baseline }) => {
    if (paths.length === 0 || frame.angle % 90 !== 0 || size > 100) return false;
    if (baseline !== lastBaseline) {
      const [highest, lowest] = [baseline - 0.42 * size, baseline - 0.17 * size];
      lastBaseline = baseline;
      through = range(Math.floor(highest), lowest, 1)
        .flatMap((y) => byHeight(frame)[y] ?? [])
        .filter(({ middle }) => middle > highest && middle < lowest);
    }
    const centre = (left + right) / 2;
    return through.some((rule) => rule.left < centre && centre < rule.right && endsOnText(rule));
  };
}

function thinPaths({ lib, page }: OpenPage): number[][] {
  const { out } = lib;
  const paths: number[][] = [];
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
    if (alpha > 128 && Math.min(red, green, blue) < 128) paths.push([left, bottom, right, top]);
  }
  return paths;
}
