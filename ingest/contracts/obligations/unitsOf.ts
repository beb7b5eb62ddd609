import { LineClass } from '../../../graph/vocabulary';
import { OneLine, withoutAsides } from '../../text/OneLine';
import type { Range } from '../../text/Range';
import { isOperative } from '../Paragraph';
import type { Structure } from '../readStructure';

/** An operative sentence or item, with any items that were cut from its middle. */
export interface Unit extends Range {
  sentence: number;
  clause: number;
  /** It is bulleted, or goes on in lower case from what came before. */
  isItem: boolean;
  line: OneLine;
  /** Its words with asides hidden. */
  bare: string;
}

/** "Shall not, and shall not permit any Subsidiary to, borrow" has one act. */
const AND_OTHERS =
  /(?<=\bmay),? but (?:is|shall|will) not (?:be )?(?:obligated|obliged|required) to,?|(?<=\b(?:shall|will|not)),? (?:and|nor) (?:it )?(?:shall|will)(?: it)?(?: not)? (?:cause|permit|allow|ensure|procure)\b[^;:]{1,100}?\b(?:to|will|shall)(?: not)?(?:,|(?=:))/gi;
const BULLET = /^[-–—•·▪◦*o]\s+/;
/** A longer sentence is read in parts of this size. */
const LONGEST = 6000;

export function unitsOf({ flow, sentences, paragraphs }: Structure): Unit[] {
  const ranges: Omit<Unit, 'line' | 'bare' | 'isItem'>[] = [];
  let inList = false;
  sentences.forEach(({ from, end, clause, paragraph, text }, sentence) => {
    const [last, previous] = [ranges.at(-1), sentences[sentence - 1]];
    const line = paragraphs[paragraph]!;
    if (clause === null || from >= end || !isOperative(line) || line.class === LineClass.DEFINITION) return;
    const goesOn =
      last &&
      previous?.end === last.end &&
      !inList &&
      previous.paragraph === paragraph &&
      /;(?:\s+(?:and|or|and\/or),?)?$/.test(previous.text.slice(-20));
    if (goesOn && end - last.start < LONGEST) last.end = end;
    else
      for (let start = from; start < end; start += LONGEST)
        ranges.push({ start, end: Math.min(end, start + LONGEST), sentence, clause });
    inList = text.endsWith(':') || (inList && !text.endsWith('.'));
  });
  return ranges.map((range) => {
    const bullet = BULLET.exec(flow.slice(range.start, range.start + 8))?.[0].length ?? 0;
    const line = new OneLine(flow, { start: range.start + bullet, end: range.end });
    return {
      ...range,
      line,
      isItem: bullet > 0 || /^\p{Ll}/u.test(line.text),
      bare: withoutAsides(line.text).replace(AND_OTHERS, (aside) => ' '.padEnd(aside.length, '~')),
    };
  });
}
