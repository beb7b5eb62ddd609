import { parseName } from '../../../corpus/parties/names';
import { oneLine } from '../../text/Range';
import type { Evidence } from './Evidence';
import type { Tagged } from './tags';

/** What comes before a name that only describes a party. */
const RELATED =
  /\b(?:(?:subsidiary|affiliate|division|parent|member|shareholder|stockholder|partner|unit) (?:\w+ )?of|successor\b[\w -]{0,20} to|owned by|formerly\b[\w ]{0,16}|[fd][/.]?[kb][/.]?a\.?|(?:known|business) as|c\/o|represented by|including|att(?:n|ention))[:,]?(?: the)? ?["“]?$/i;

/** The tagged names that may be parties, with what the tagger tends to cut from them. */
export function wholeNames(evidence: Evidence): Tagged[] {
  const { flow } = evidence.structure;
  const names: Tagged[] = [];
  for (const span of evidence.tagged('ORGANIZATION', 'PERSON')) {
    const last = names.at(-1);
    // In mid-sentence, a capital shows that the article is part of the name.
    const article = /(?<=\p{Ll},?\s+)The\s+$/u.exec(flow.slice(Math.max(0, span.start - 12), span.start))?.[0] ?? '';
    const start = last && isFirstHalf(last, span, evidence) ? names.pop()!.start : span.start - article.length;
    if (!RELATED.test(evidence.before(span)))
      names.push({ ...span, start, text: oneLine(flow.slice(start, span.end)) });
  }
  return names;
}

/** In "between Pell and Orrel Ltd (the Seller) and Vane plc", only one "and" can part two parties. */
function isFirstHalf(first: Tagged, second: Tagged, evidence: Evidence): boolean {
  if (second.tag !== 'ORGANIZATION' || !/^\s+and\s+$/i.test(evidence.structure.flow.slice(first.end, second.start)))
    return false;
  const { stem, traits } = parseName(first.text, false);
  if (traits[0] !== '' || stem.length > (first.tag === 'PERSON' ? 1 : 2)) return false;
  return /\),? and$/i.test(evidence.before(first)) || /^[^()]*\([^()]*\),? and\b/i.test(evidence.after(second));
}
