import type { Line } from './Run';

export interface Page {
  /** Counted from 1. */
  number: number;
  height: number;
  /** The text that runs in the page's main direction, from top to bottom. */
  lines: Line[];
  /** Text in each other direction: a watermark, a stamp up the margin, a turned heading in a table. */
  asides: { slanted: boolean; lines: Line[] }[];
}
