import { child, type Xml } from './parseXml';

/** In square inches. Logos and signatures are smaller. */
const LARGE = 3;
const UNITS_AN_INCH: Partial<Record<string, number>> = { in: 1, cm: 2.54, mm: 25.4, pt: 72, px: 96 };
const DRAWING_UNITS_AN_INCH = 914_400;

/** Whether a drawing, or a shape of the older kind, is a picture with room for a clause. */
export function isLargePicture(drawing: Xml): boolean {
  if (child(drawing, 'imagedata')) {
    const sides = [...(drawing.attributes.style ?? '').matchAll(/(?:^|;) ?(?:width|height):([\d.]{1,12})(\w\w)/g)];
    return (
      sides.reduce((area, [, length, unit = '']) => (area * Number(length)) / (UNITS_AN_INCH[unit] ?? 1), 1) >= LARGE
    );
  }
  const { cx, cy } = child(drawing, 'extent')?.attributes ?? {};
  const picture = child(child(child(drawing, 'graphic'), 'graphicData'), 'pic');
  return picture !== undefined && Number(cx) * Number(cy) >= LARGE * DRAWING_UNITS_AN_INCH ** 2;
}
