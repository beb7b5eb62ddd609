import type { CategoryName } from '../../../graph/categoryNames';
import { oneLine } from '../../text/Range';

/** The words that say the opposite of a category, and those that show that the sentence says more than that. */
const CONTRARIES: Partial<Record<CategoryName, [says: RegExp, unless: RegExp]>> = {
  'Anti-Assignment': [
    /\b(?:may (?:freely )?(?:assign|transfer)|(?:is|are|be) freely (?:assignable|transferable)|no consent (?:\w+ ){0,6}(?:required|needed))\b/i,
    /\b(?:not|neither|nor|no (?!consent)|only|unless|except|provided|subject|if|notice|notif\w+|with (?:the |its )?(?:prior|written|consent)|to (?:an?|any|its) (?:affiliate|subsidiary|successor)|merger|sale)\b/i,
  ],
  Exclusivity: [/\bnon[- ]?exclusive/i, /(?<!non[- ]?)exclusiv|\b(?:sole|solely|only|not|no|all)\b/i],
};

/** "Either party may assign without consent" has nearly all the words of a ban, and the model takes it for one. */
export function saysTheContrary(name: string, sentence: string): boolean {
  const signs = CONTRARIES[name as CategoryName];
  return signs !== undefined && signs[0].test(oneLine(sentence)) && !signs[1].test(oneLine(sentence));
}
