import type { OpenPage } from './pdfium';
import { renderedPage } from './renderedPage';

const LEAST_CONTRAST = 24;
/** About one short word's worth. */
const LEAST_CORNERS = 40;

/** Whether a page shows anything but flat backgrounds and straight rules. It takes a hundredth of OCR's time. */
export function hasMarks(open: OpenPage): boolean {
  const { pixels, width } = renderedPage(open, 72);
  let corners = 0;
  for (let i = width + 1; i < pixels.length && corners < LEAST_CORNERS; i++)
    if (Math.abs(pixels[i]! - pixels[i - 1]! - pixels[i - width]! + pixels[i - width - 1]!) > LEAST_CONTRAST) corners++;
  return corners >= LEAST_CORNERS;
}
