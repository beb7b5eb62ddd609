import uniq from 'lodash/uniq';
import { LineClass } from '../../../graph/vocabulary';
import { withoutMarker } from '../../text/marker';
import { isHeading, plain } from '../../text/wording';
import { REDACTION } from '../elements/blanks';
import { isOperative } from '../Paragraph';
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
const HIDES_NOTHING = /intentional|signature/i;
const PAGES =
  /\b(?:pages?|sections?|articles?)\b[^\]]{0,30}\b(?:omitted|redacted)\]|\b\w+ pages? (?:\w+ ){0,3}(?:omitted|redacted)\b/i;
const VAGUE = /^(?:miscellaneous|general|other|additional|terms and conditions|agreements?|covenants)\b/i;
const FEWEST_WORDS = 4;
const HEADING_LENGTH = 45;

/** What is left of some words, or nothing if that says too little. */
function leftOf(words: string): string[] {
  const left = plain(words.replace(MARKS, ' ')).replace(/^\W+|\W+$/g, '');
  return /\p{L}{3}/u.test(left) && !VAGUE.test(left) ? [left] : [];
}

export function blackoutsIn({ sentences, paragraphs, clauses }: Structure): Blackout[] {
  return sentences.flatMap(({ text, clause, paragraph }, sentence) => {
    const [own, line] = [clauses[clause ?? -1], paragraphs[paragraph]!];
    if ((!own && !isOperative(line)) || line.class === LineClass.DEFINITION || text.search(MARKS) < 0) return [];
    const words = withoutMarker(text);
    const [left = ''] = PAGES.test(words) ? [] : leftOf(words);
    const fillsClause = !own || own.end - own.start < text.length + HEADING_LENGTH;
    const isGone = (left.match(/\p{L}{2,}/gu)?.length ?? 0) < FEWEST_WORDS || isHeading(left);
    if (!isGone || HIDES_NOTHING.test(words) || (/^[\s*]+$/.test(words) && !fillsClause)) return [];

    const headings = left ? [left] : [];
    for (let each = own; each; each = clauses[each.parent ?? -1]) headings.push(...leftOf(each.heading ?? ''));
    // A cell of a table, or an item of a list whose other words are left, is not a clause that could be anything.
    const isAnything = !line.inSchedule && (PAGES.test(words) || (fillsClause && !own?.number?.endsWith(')')));
    return headings.length > 0 || isAnything ? { sentence, headings: uniq(headings) } : [];
  });
}
