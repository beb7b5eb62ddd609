import type { OpenPage } from './pdfium';
import { renderedPage } from './renderedPage';

const LEAST_CONTRAST = 24;
const CORNERS_A_WORD = 40;

/** Whether a page has enough marks for so many words, apart from flat backgrounds and straight rules. Far quicker than OCR. */
export function hasMarks(open: OpenPage, words: number): boolean {
  const { pixels, width } = renderedPage(open, 72);
  let corners = 0;
  for (let i = width + 1; i < pixels.length && corners < words * CORNERS_A_WORD; i++)
    if (Math.abs(pixels[i]! - pixels[i - 1]! - pixels[i - width]! + pixels[i - width - 1]!) > LEAST_CONTRAST) corners++;
  return corners >= words * CORNERS_A_WORD;
}
