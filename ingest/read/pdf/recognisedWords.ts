import type { Line as OcrLine } from 'tesseract.js';
import { wordAt, type Run } from './Run';

/** The words of OCR's lines, in points. */
export function recognisedWords(lines: readonly OcrLine[], scale: number): Run[] {
  const heights = lines
    .flatMap(({ words, rowAttributes }) => words.map(() => rowAttributes.rowHeight))
    .sort((a, b) => a - b);
  const usual = heights[Math.floor(heights.length / 2)]!;
  let order = 0;
  return lines.flatMap(({ words, baseline: { y0, y1 }, rowAttributes: { rowHeight } }) => {
    // Lines in the same type are measured a little differently, by the letters that they happen to have.
    const size = (Math.abs(rowHeight - usual) < usual / 4 ? usual : rowHeight) / scale;
    return words
      .filter(({ text }) => text.trim() !== '')
      .map(({ text, bbox }, i) => {
        const place = { left: bbox.x0 / scale, right: bbox.x1 / scale, baseline: (y0 + y1) / 2 / scale, size };
        return wordAt(i === 0 ? opening(text.trim()) : text.trim(), place, order++);
      });
  });
}

/** The model has no bullet, and reads a number that fills its indent as one word with the text beside it. */
function opening(word: string): string {
  return word.replace(/^[«»+¢°®e]$/, '•').replace(/^(\d{1,3}(?:\.\d{1,3}){1,6}\.?)(?=\p{L}{3})/u, '$1 ');
}
