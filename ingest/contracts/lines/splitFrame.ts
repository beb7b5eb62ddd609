import { passage, type Passage } from '../../text/Range';
import { sentencesOf } from '../../text/sentences';
import { LEGEND, plain } from '../../text/wording';
import { EXECUTION, OPENING, RECITAL } from './patterns';

const LONGEST_FRAME = 1000;
const INTRODUCES_PARTIES = /^this\b.{0,200}\b(?:made|entered into|dated)\b.{0,200}\b(?:between|among)\b/i;
const BINDS = /\b(?:shall|must)\b(?!\s+(?:have|bear)\s+the\b|\s+(?:\w+\s+){0,2}(?:referred|known|called))/;

/**
 * Where line breaks were lost, unnumbered terms may follow a preamble, a recital, a signature or a legend on its line.
 * They get a line of their own, or they would go unscored with it.
 */
export function splitFrame(line: Passage): Passage[] {
  if (line.text.length < LONGEST_FRAME) return [line];
  const opening = plain(line.text.slice(0, 500));
  const legend = /^\W/.test(line.text) && LEGEND.test(opening);
  if (!legend && ![INTRODUCES_PARTIES, RECITAL, OPENING, EXECUTION].some((frame) => frame.test(opening))) return [line];
  const sentences = sentencesOf({ ...line, start: 0 }, 0);
  const first = sentences.findIndex(({ text }, i) => i > 0 && BINDS.test(text));
  if (first < 0) return [line];
  return [
    passage(line.text, 0, sentences[first - 1]!.end),
    passage(line.text, sentences[first]!.start, line.text.length),
  ].map(({ text, start, end }) => ({ text, start: line.start + start, end: line.start + end }));
}
