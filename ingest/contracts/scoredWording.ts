import { isProse, plain } from '../text/wording';
import { isOperative } from './Paragraph';
import type { Structure } from './readStructure';

/** What a letter says out of politeness. */
const COURTESY =
  /^(?:dear|congratulations|thank you|welcome)\b|\b(?:feel free to|(?:not|don['’]t) hesitate|(?:you have|me with) any (?:\w+ )?questions|look(?:ing)? forward to|(?:we|I)(?: are| am|['’]re|['’]m) (?:\w+ )?(?:excited|confident)|(?:we|I) hope)\b/i;
/** A typewriter's underlining, which the encoder would read as one word for each dash. */
const RULE = /[-=]{3,}/g;
const LEAD_IN_WORDS = 20;

/**
 * The words that each sentence is scored by, or null if it is not operative prose. An item that only completes a
 * sentence follows the end of its lead-in: alone, any fragment would look rare.
 */
export function scoredWording({ sentences, paragraphs, clauses }: Structure): (string | null)[] {
  const leadIns = new Map<number | null, string>();
  return sentences.map(({ text, start, from, paragraph, clause }) => {
    if (!isOperative(paragraphs[paragraph]!)) return null;
    const own = plain(text.slice(from - start).replace(RULE, ' '));
    const { level, parent, start: opensAt } = clauses[clause!]!;
    const leadIn = level.fragment && opensAt >= start ? leadIns.get(parent) : undefined;
    const words = leadIn ? `${leadIn} ${own}` : own;
    if (/[.!?]["”)]?$/.test(words)) leadIns.delete(clause);
    else leadIns.set(clause, words.slice(-300).split(' ').slice(-LEAD_IN_WORDS).join(' '));
    const polite = COURTESY.test(words) && !/\b(?:shall|must|agrees?)\b/i.test(words);
    return isProse(words) && !polite ? words : null;
  });
}
