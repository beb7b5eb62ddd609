import type { TagSpans } from '../../../inference/loadSpanTagger';
import type { WordPieces } from '../../../inference/WordPieces';
import { oneLine, type Passage } from '../../text/Range';
import type { Structure } from '../readStructure';
import { windowsOf } from './windows';

/** What the tagger marks, in the order of its labels. `MADE_AND_EFFECTIVE` is one date that is both. */
export const TAGS = [
  'TITLE',
  'ORGANIZATION',
  'PERSON',
  'MADE',
  'EFFECTIVE',
  'MADE_AND_EFFECTIVE',
  'END',
  'TERM',
  'LAW',
  'ROLE',
  'SALARY',
] as const;
export type Tag = (typeof TAGS)[number];

/** `text` is on one line. */
export interface Tagged extends Passage {
  tag: Tag;
  confidence: number;
}

export type TagElements = (structure: Structure) => Promise<Tagged[]>;

/** A span may reach across all that the gate left out, or be one endless word. Neither is an element. */
const LONGEST_SPAN = 1000;

/** The spans that the tagger finds in what the gate lets through, in reading order. */
export function elementTagger(pieces: WordPieces, tagSpans: TagSpans): TagElements {
  return async (structure) => {
    const spans: Tagged[] = [];
    for (const words of windowsOf(structure, pieces)) {
      for (const { kind, first, last, confidence } of await tagSpans(words)) {
        const [{ start }, { end }] = [words[first]!, words[last]!];
        const text = oneLine(structure.flow.slice(start, end));
        if (text.length > LONGEST_SPAN) continue;
        // Where two inputs overlap, the longer reading is the one that was not cut.
        const overlapped = spans.findLast((span) => span.start < end && start < span.end);
        if (overlapped && overlapped.end - overlapped.start >= end - start) continue;
        if (overlapped) spans.splice(spans.indexOf(overlapped), 1);
        spans.push({ tag: TAGS[kind]!, start, end, text, confidence });
      }
    }
    return spans.sort((a, b) => a.start - b.start);
  };
}
