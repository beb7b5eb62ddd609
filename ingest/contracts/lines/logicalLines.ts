import type { Aside } from '../../text/furniture/Aside';
import { blankOut } from '../../text/furniture/blankOut';
import { findAsides } from '../../text/furniture/findAsides';
import type { BlockRole, Layout } from '../../text/Layout';
import type { Line } from '../../text/lines';
import { readItem, type Marker } from '../../text/marker';
import { splitParagraphs } from '../../text/paragraphs';
import { finderOf, type Passage } from '../../text/Range';
import { isHeading, isProse, plain } from '../../text/wording';
import { FILING_HEAD } from './patterns';
import { splitRunOn } from './runOn';
import { splitFrame } from './splitFrame';

/** A paragraph, heading or list item. Its text has white space in place of any aside within it. */
export interface LogicalLine extends Passage {
  /** What the source's formatting says that it is. */
  role: BlockRole | undefined;
  /** What separates it from the line before. */
  after: Line['after'] | 'space';
  marker: Marker | undefined;
  /** Its opening words, on one line and without its number. */
  body: string;
  /** Its last few characters. */
  tail: string;
  shape: 'heading' | 'prose' | 'other';
}

const OPENING_CHARACTERS = 800;
const HEAD_CHARACTERS = 250;

export function logicalLines(text: string, layout?: Layout): { lines: LogicalLine[]; asides: Aside[] } {
  const asides = findAsides(text, layout);
  const blockAt = finderOf(layout?.blocks ?? []);
  const flow = blankOut(text, asides);
  const isHead = ({ start, text }: Line): boolean => start < HEAD_CHARACTERS && FILING_HEAD.test(text);
  const parted = (a: Line, b: Line): boolean => blockAt(a.start) !== blockAt(b.start) || isHead(a);
  const passages = splitRunOn(splitParagraphs(flow, parted)).flatMap(splitFrame);
  const lines = passages.map((line, i) =>
    described(line, blockAt(line.start)?.role, gapOf(flow.slice(passages[i - 1]?.end ?? 0, line.start))),
  );
  return { lines, asides };
}

function gapOf(space: string): LogicalLine['after'] {
  const breaks = space.match(/\r\n?|\n/g)?.length ?? 0;
  return space.includes('\f') ? 'page' : breaks > 1 ? 'blank' : breaks > 0 ? 'newline' : 'space';
}

function described(line: Passage, role: BlockRole | undefined, after: LogicalLine['after']): LogicalLine {
  const marker = readItem(line.text);
  const from = marker?.length ?? 0;
  const body = plain(line.text.slice(from, from + OPENING_CHARACTERS));
  const short = line.text.length < OPENING_CHARACTERS;
  const shape =
    short && isHeading(body) && !/\b(?:shall|will|must)\b/.test(body)
      ? 'heading'
      : !short || isProse(body)
        ? 'prose'
        : 'other';
  return { ...line, role, after, marker, body, tail: plain(line.text.slice(-60)), shape };
}

/** Only short lines stand between it and a page break. */
export function isBesidePage(lines: readonly LogicalLine[], i: number): boolean {
  const short = (from: number, to: number): boolean => lines.slice(from, to).every(({ shape }) => shape !== 'prose');
  return [-2, -1, 0, 1, 2, 3].some(
    (offset) => lines[i + offset]?.after === 'page' && (offset > 0 ? short(i + 1, i + offset) : short(i + offset, i)),
  );
}

/** A short line over its own first sub-clause is a heading, even with a verb, as "5. What you must keep" over "5.1". */
export function headsSubclauses({ marker, body, shape }: LogicalLine, next: LogicalLine | undefined): boolean {
  if (!marker || !next?.marker) return false;
  const phrase = /^\p{Lu}[^.:;]{0,100}[\p{L})]$/u.test(body) && !/\b(?:shall|if|that|to|of)$/.test(body);
  if (next.marker.label.startsWith(`${marker.label}.`)) return phrase || shape === 'heading';
  return shape === 'heading' && marker.form !== 'bracket' && /^[aA1i]$/.test(next.marker.label);
}

/** It reads as a sentence, and not as a heading in sentence case or an entry with a full stop. */
export function isSentence({ shape, body, tail }: LogicalLine): boolean {
  const small = body.match(/\b\p{Ll}+\b/gu)?.length ?? 0;
  return (
    shape === 'prose' &&
    /(?:[.;:]["”)]?|; and|; or)$/.test(tail) &&
    small >= 3 &&
    /\b(?:the|this|an?|any|each|its|may|means)\b/i.test(body)
  );
}
