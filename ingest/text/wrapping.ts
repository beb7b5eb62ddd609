import type { Line } from './lines';
import { readMarker, withoutMarker } from './marker';
import { isHeading } from './wording';

const WIDEST_WRAP = 130;
export const FULL_LINE = 55;

/** How a document's lines were broken. */
export interface Wrapping {
  /** The column at which they wrap, if they all wrap at about the same one. */
  width: number | undefined;
  /** Its headings run into their text, so one that ends a line was only wrapped there. */
  runIn: boolean;
  /** Lines break anywhere, as in HTML's source, and only an empty line ends a paragraph. */
  ragged: boolean;
}

export function wrappingOf(lines: readonly Line[]): Wrapping {
  const lengths = lines.map((line) => line.text.length).sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  const wrapped = lines.filter((_, i) => lines[i + 1]?.after === 'newline' && /^\p{Ll}/u.test(lines[i + 1]!.text));
  const uneven = wrapped.filter(({ text }) => text.length < width / 2).length > wrapped.length / 12;
  const openings = lines.filter(({ text }, i) => /\.$/.test(lines[i - 1]?.text.slice(-1) ?? '') && readMarker(text));
  const spaced = openings.filter(({ after }) => after !== 'newline').length >= openings.length * 0.75;
  let runIn = 0;
  for (const { text } of lines) {
    const [, heading, rest] = (readMarker(text) && /^([^.]{3,80})\.(\s+\S)?/.exec(withoutMarker(text))) ?? [];
    if (heading && isHeading(heading)) runIn += rest ? 1 : -1;
  }
  const even = wrapped.length > 0 && width >= FULL_LINE && width <= WIDEST_WRAP;
  return { width: even ? width : undefined, runIn: runIn > 0, ragged: uneven && spaced };
}
