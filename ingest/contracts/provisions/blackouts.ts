import { LineClass } from '../../../graph/vocabulary';
import { isHeading, plain } from '../../text/wording';
import { isRedacted, REDACTION } from '../elements/blanks';
import type { Structure } from '../readStructure';

/** A sentence or clause of which little or nothing is left. */
export interface Blackout {
  sentence: number;
  /** What is left to say what it was about: its headings, innermost first. None if it could be anything. */
  headings: string[];
}

const MARKS = new RegExp(
  String.raw`${REDACTION.source}|\[[^\]]{0,60}\b(?:omitted|redacted|withheld)\b[^\]]{0,160}\]`,
  'gi',
);
/** Neither a row of stars nor "[Intentionally omitted]" hides anything. */
const HIDES_NOTHING = /intentional|signature|^[\s*]+$/i;
const PAGES =
  /\b(?:pages?|sections?|articles?)\b[^\]]{0,30}\b(?:omitted|redacted)\]|\b\w+ pages? (?:\w+ ){0,3}(?:omitted|redacted)\b/i;
const VAGUE = /^(?:miscellaneous|general|other|additional|terms and conditions|agreements?|covenants)\b/i;
const FEWEST_WORDS = 4;

export function blackoutsIn({ sentences, paragraphs, clauses }: Structure): Blackout[] {
  return sentences.flatMap(({ text, start, from, clause, paragraph }, sentence) => {
    const own = clauses[clause ?? -1];
    const { inSchedule, class: kind } = paragraphs[paragraph]!;
    if (!own || kind === LineClass.DEFINITION || text.search(MARKS) < 0) return [];
    const opens = own.start === start;
    const words = text.slice(from - start) || (isRedacted(own.heading ?? '') && opens ? own.heading! : '');
    const left = plain(words.replace(MARKS, ' ')).replace(/^\W+|\W+$/g, '');
    const isGone = (left.match(/\p{L}{2,}/gu)?.length ?? 0) < FEWEST_WORDS || isHeading(left);
    const isRule =
      HIDES_NOTHING.test(words) && !(own.end === start + text.length && own.end - own.start < 200 && /\*/.test(words));
    if (!PAGES.test(words) && (words.search(MARKS) < 0 || !isGone || isRule)) return [];

    const headings = /\p{L}{3}/u.test(left) && !PAGES.test(words) ? [left] : [];
    for (let each: typeof own | undefined = own; each; each = clauses[each.parent ?? -1])
      if (each.heading && !isRedacted(each.heading) && !VAGUE.test(each.heading)) headings.push(each.heading);
    // A cell of a table, or a part of a clause whose other words are left, is not a clause that could be anything.
    const isWholeClause =
      own.end - own.start < text.length + 80 &&
      !inSchedule &&
      !/^\(/.test(own.number?.replace(/^[\d.]+(?=\()/, '') ?? '(');
    return headings.length > 0 || isWholeClause || (PAGES.test(words) && !inSchedule) ? { sentence, headings } : [];
  });
}
