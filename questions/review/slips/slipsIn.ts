import { isRunningText } from '../../../ingest/contracts/Paragraph';
import { finderOf, oneLine } from '../../../ingest/text/Range';
import type { Draft } from '../Draft';
import { definedTwice } from './definedTwice';
import { neverDefined } from './neverDefined';
import { numberMismatches } from './numberMismatches';
import { SlipKind, type FindSlips, type Slip } from './Slip';

/** A longer line is for a signature. */
const BLANK =
  /(?<![_\p{L}\d])_{3,24}(?![_\p{L}\d])|\[\s{0,9}(?:[●•]|(?:insert|enter|name|date|amount|tb[acd])\b[^\]]{0,60})\s{0,9}\]|\[\s{1,40}\](?=[,.]| \()/giu;

const deadReferences: FindSlips = ({ CrossReference }) =>
  CrossReference.filter(({ target }) => target === null).map(({ start, end, text }) => ({
    kind: SlipKind.DEAD_REFERENCE,
    start,
    end,
    message: `“${oneLine(text)}” is cited, but the contract has no such clause.`,
  }));

const blanks: FindSlips = (_draft, running) =>
  running.flatMap(({ text, start }) =>
    Array.from(text.matchAll(BLANK), ({ 0: blank, index }) => ({
      kind: SlipKind.BLANK,
      start: start + index,
      end: start + index + blank.length,
      message: 'A blank is still to be filled in.',
    })).slice(0, 1),
  );

/** What follows a term that is meant as one. A table's row or a label can be taken for a definition too. */
const AS_TERM = /^(?:[,.]?["”'’*]|\s+(?:shall\s+)?means?\b)/;

const neverUsed: FindSlips = ({ Definition, Content }) =>
  Definition.filter(({ uses, inline }) => !inline && uses.length === 0).flatMap(({ term, ...range }) => {
    const { text } = Content[0]!;
    const start = range.start + Math.max(0, text.slice(range.start, range.end).indexOf(term));
    const end = Math.min(range.end, start + term.length);
    if (!AS_TERM.test(text.slice(end, end + 20))) return [];
    return { kind: SlipKind.NEVER_USED, start, end, message: `“${term}” is defined but never used.` };
  });

/** The gravest kind first. */
const FINDERS = [numberMismatches, deadReferences, definedTwice, neverDefined, blanks, neverUsed];

export function slipsIn(draft: Draft): Slip[] {
  const lineAt = finderOf(draft.Line.filter(isRunningText));
  const running = draft.Sentence.filter(({ end }) => lineAt(end - 1));
  return FINDERS.flatMap((find) => find(draft, running));
}
