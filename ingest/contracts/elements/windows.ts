import sumBy from 'lodash/sumBy';
import { LineClass, PartKind } from '../../../graph/vocabulary';
import type { MarkedWord } from '../../../inference/loadSpanTagger';
import type { WordPieces } from '../../../inference/WordPieces';
import { finderOf, type Range } from '../../text/Range';
import { isUpperCase } from '../../text/wording';
import type { Structure } from '../readStructure';
import { gate } from './gate';

export type TaggerWord = MarkedWord & Range;

/** With [CLS] and [SEP], 256. */
const ROOM = 254;
const OVERLAP = 40;
const LONGEST_WORD = 12;

/** Where each group of features starts in the model's table. Row 0 is for [CLS] and [SEP]. */
const TABLE = { shape: 1, before: 8, part: 16, depth: 24, line: 40 };
const PARTS = Object.values(PartKind);
const CLASSES = Object.values(LineClass);

/** Markdown's marks, but not the asterisks of a redaction. */
const MARKUP = /^#+(?= )|(?<![*[])\*\*(?=[\p{L}\d$£€"“])|(?<=[\p{L}\d.:"”])\*\*(?![*\]])/gmu;

/** The gated passages as the tagger's inputs. A sentence is cut only if it is longer than one input. */
export function windowsOf(structure: Structure, pieces: WordPieces): TaggerWord[][] {
  const { flow, sentences, paragraphs, parts } = structure;
  const partAt = finderOf(parts);
  const windows: TaggerWord[][] = [];
  let used = Infinity;
  let previous = { sentence: -1, end: 0 };
  for (const { start, end, sentence } of gate(structure)) {
    const { paragraph } = sentences[sentence]!;
    const place = [
      TABLE.part + PARTS.indexOf(partAt(start)?.kind ?? PartKind.BODY),
      TABLE.depth + Math.min(9, Math.floor(Math.log2(1 + start / 64))),
      TABLE.line + CLASSES.indexOf(paragraphs[paragraph]!.class),
    ];
    const skipped = sentence > previous.sentence + 1;
    const opening = skipped ? 5 : sentences[previous.sentence]?.paragraph === paragraph ? 3 : 4;
    const words = wordsIn(flow, { start, end }, pieces).map((word, i, all): TaggerWord => {
      const gap = flow.slice(all[i - 1]?.end ?? word.start, word.start);
      const before = i === 0 ? opening : gap.includes('\n') ? 2 : Number(gap !== '');
      return {
        ...word,
        marks: [TABLE.shape + shapeOf(flow.slice(word.start, word.end)), TABLE.before + before, ...place],
      };
    });
    previous = { sentence, end };

    const size = sumBy(words, ({ ids }) => ids.length);
    if (used + size > ROOM && size <= ROOM) used = Infinity;
    for (const word of words) {
      if (used + word.ids.length > ROOM) {
        // The words before a cut are read again, so that a span on the cut is whole in one input.
        const carried = used > ROOM ? [] : lastTokens(windows.at(-1)!);
        windows.push(carried);
        used = sumBy(carried, ({ ids }) => ids.length);
      }
      windows.at(-1)!.push(word);
      used += word.ids.length;
    }
  }
  return windows;
}

/** A rule of dashes or a long blank is three words, the last of which takes in the rest. */
export function wordsIn(text: string, { start, end }: Range, pieces: WordPieces): ({ ids: number[] } & Range)[] {
  const words: ({ ids: number[] } & Range)[] = [];
  let run = 0;
  const bare = text.slice(start, end).replace(MARKUP, (marks) => ' '.repeat(marks.length));
  pieces.encode(bare).forEach((word, i, all) => {
    run = word.text.length === 1 && word.text === all[i - 1]?.text ? run + 1 : 0;
    if (run >= 3) words.at(-1)!.end = start + word.end;
    else words.push({ ids: word.ids.slice(0, LONGEST_WORD), start: start + word.start, end: start + word.end });
  });
  return words;
}

/** The vocabulary is uncased, so case comes in as a feature. */
function shapeOf(word: string): number {
  if (isUpperCase(word)) return 3;
  return /^\p{Lu}/u.test(word) ? 2 : Number(/\p{Lu}/u.test(word));
}

function lastTokens(words: TaggerWord[]): TaggerWord[] {
  let tokens = 0;
  return words.slice(words.findLastIndex(({ ids }) => (tokens += ids.length) > OVERLAP) + 1);
}
