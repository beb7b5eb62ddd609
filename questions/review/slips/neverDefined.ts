import { termKey } from '../../../ingest/contracts/terms/findUses';
import { isRoleWord } from '../../../ingest/contracts/elements/partyDetails';
import { jurisdictionIn } from '../../../ingest/text/jurisdictions';
import { withoutMarker } from '../../../ingest/text/marker';
import { oneLine, type Range } from '../../../ingest/text/Range';
import { isHeading, isUpperCase, plain } from '../../../ingest/text/wording';
import { SlipKind, type FindSlips } from './Slip';

const WORD = String.raw`\p{Lu}\p{Ll}{2,20}(?:-\p{L}{2,20})?`;
const CAPITALISED = new RegExp(
  String.raw`\b(?:[Tt]he|[Aa]ny|[Aa]n?|[Aa]ll|[Ee]ach|[Ss]uch|[Nn]o|its)\s+(?<term>${WORD}(?:\s+${WORD}){0,2})(?![\p{L}\d-])(?!\s+(?:of\s+(?:the\s+)?|and\s+|&\s+|for\s+|on\s+)?[\p{Lu}\d])`,
  'dgu',
);
/** The nouns that end most defined terms. Without one, a capitalised phrase is more often a name, an office or a statute. */
const HEAD =
  /\b(?:Amount|Benefit|Bonus|Cause|Charge|Claim|Content|Cost|Credit|Data|Date|Day|Deliverable|Deposit|Documentation|Equipment|Event|Expense|Fee|Good|Information|Level|Losse?|Mark|Material|Milestone|Notice|Payment|Period|Platform|Premise|Price|Product|Property|Purpose|Rate|Reason|Rent|Right|Royalt(?:y|ie)|Salary|Service|Site|Software|Specification|Sum|System|Technology|Term|Territory|Transaction|Work|Year)s?$/;
const WELL_KNOWN = /\b(?:Revenue|Postal|Federal|National|International|Investors?|Mail|Social|Christmas|Prime)\b/;
/** A definition without quotation marks: "the Expiration Date shall be the fifth anniversary". */
const EXPLAINED = /^\s+(?:means|(?:is|are|(?:shall|will)\s+(?:initially\s+)?(?:be|mean))\s+(?:the\b|an?\b|[\d$€£]))/;
const DEFINED_ELSEWHERE =
  /\b(?:capitali[sz]ed|defined) (?:words|terms)\b[^.]{0,160}\bmeanings?\b[^.]{0,120}\b(?:in|under) (?!this\b)/i;

/** Terms that are written as if they were defined. Each is reported at its first use. */
export const neverDefined: FindSlips = ({ Contract, Content, Definition, Clause, Element }, running) => {
  if (Contract[0]!.isAmendment || running.some(({ text }) => DEFINED_ELSEWHERE.test(oneLine(text)))) return [];
  const quoted = Array.from(
    Content[0]!.text.matchAll(/(?:["“]|\*\*)([^"“”*]{2,60})(?:["”]|\*\*)/g),
    ([, words]) => words!,
  );
  const known = new Set(
    [...Definition.map(({ term }) => term), ...Clause.flatMap(({ heading }) => heading ?? []), ...quoted].map(termKey),
  );
  const names = Element.flatMap(({ value }) => value ?? []).join(' ');
  const isKnown = (term: string): boolean => {
    const words = term.split(' ');
    // "Licensee Confidential Information" is a defined term with its owner.
    const isOwned =
      words.length > 1 && (isRoleWord(words[0]!) || names.includes(words[0]!) || known.has(termKey(words[0]!)));
    return known.has(termKey(term)) || (isOwned && isKnown(words.slice(1).join(' ')));
  };

  const uses = new Map<string, (Range & { term: string })[]>();
  for (const { text, start } of running.filter(
    ({ text }) => !isUpperCase(text) && !isHeading(withoutMarker(plain(text))),
  )) {
    for (const { groups, indices } of text.matchAll(CAPITALISED)) {
      const [term, [from, to]] = [oneLine(groups!.term!), indices!.groups!.term!];
      if (!HEAD.test(term) || WELL_KNOWN.test(term) || jurisdictionIn(term) || names.includes(term) || isKnown(term))
        continue;
      const key = termKey(term);
      if (EXPLAINED.test(text.slice(to, to + 40))) known.add(key);
      if (!uses.has(key)) uses.set(key, []);
      uses.get(key)!.push({ term, start: start + from, end: start + to });
    }
  }
  return [...uses.values()].flatMap(([first, ...more]) => {
    const { term, start, end } = first!;
    if (known.has(termKey(term)) || (more.length === 0 && !term.includes(' '))) return [];
    return {
      kind: SlipKind.NEVER_DEFINED,
      start,
      end,
      message: `“${term}” is used as a defined term, but is never defined.`,
    };
  });
};
