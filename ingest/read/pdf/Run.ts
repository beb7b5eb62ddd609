/** Text on one baseline with no wide gap in it. Measured in points from the top left of the page as it is read. */
export interface Run {
  text: string;
  left: number;
  right: number;
  /** Where its first word ends, which tells whether that word would have fitted on the line above. */
  firstRight: number;
  baseline: number;
  size: number;
  bold: boolean;
  /** In a typewriter's font, where lines are justified with extra spaces. */
  typed: boolean;
  /** When the file draws its first and last words. Most files draw a cell or a column whole before the next. */
  first: number;
  last: number;
}

/** The runs that share a baseline, from left to right. */
export interface Line {
  runs: Run[];
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  bold: boolean;
}

export function wordAt(text: string, place: Pick<Run, 'left' | 'right' | 'baseline' | 'size'>, order: number): Run {
  const { left, right, baseline, size } = place;
  return { text, left, right, firstRight: right, baseline, size, bold: false, typed: false, first: order, last: order };
}
