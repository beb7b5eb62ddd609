import { ElementKind } from '../../../graph/vocabulary';
import { oneLine } from '../../text/Range';
import { LEGAL_FORM, NAME_WORD, partyKey } from '../names';
import type { ContractText, Element } from './Element';

const SPACE = String.raw`(?:[^\S\n]{1,3}|[^\S\n]*\n[^\S\n]*)`;
const WORD = String.raw`(?:${LEGAL_FORM}|(?:Mr|Mrs|Ms|Dr|St)\.|(?!A(?:ND|nd)\b)${NAME_WORD})`;
const NAME = new RegExp(
  String.raw`${WORD}(?:${SPACE}(?:(?:of\s+the|of|de|\d{1,4}|van|von|der|&|\(\p{Lu}[\p{L}.]+\))${SPACE})?${WORD}){0,9}` +
    String.raw`(?:,\s{0,3}(?:${LEGAL_FORM}|Jr\.|Sr\.|III?\b)(?:\s(?:${LEGAL_FORM}))?)?`,
  'uy',
);
const IS_COMPANY = new RegExp(String.raw`\s(?:${LEGAL_FORM})$`, 'u');
const INTRODUCTIONS = [/\b(?:between|among(?:st)?)\b(?:, on the one hand,)?/i, /\b(?:by(?! and)|^parties)\b/i, /^/];
const FILLER = String.raw`[\s:*_]*(?:on the other hand,\s+)?(?:(?:\(\w{1,3}\)|\d\.)[\s*_]*)?(?:the\s+)?`;
/** A name may follow "and", or the bracket that defines the party before it. */
const NEXT = new RegExp(
  String.raw`(?<defined>["”'’*]\s?\)[\s,;]*(?:and\b)?|;\s*(?:and\b)?)${FILLER}|\band\b,?${FILLER}`,
  'gi',
);
const ROLE =
  /^(?:company|corporation|employe[er]|executive|officer|bank|board|buyer|seller|licens(?:ee|or)|customer|consultant|contractor|undersigned|parent|part(?:y|ies)|lenders?|borrower|whereas|recitals|witnesseth|the|this|each|now)$|\b(?:agreement|amendment|name|date)\b/i;
const LONGEST_PREAMBLE = 4000;

/** The names that the preamble introduces. */
export function findParties({ text, preamble }: ContractText): Element[] {
  if (!preamble) return [];
  const passage = text.slice(preamble.start, Math.min(preamble.end, preamble.start + LONGEST_PREAMBLE));
  const introduction = INTRODUCTIONS.map((pattern) => pattern.exec(passage)).find(Boolean);
  if (!introduction) return [];
  const from = introduction.index + introduction[0].length;
  const places = [
    { at: from + (new RegExp(`^${FILLER}`).exec(passage.slice(from))?.[0].length ?? 0), sure: true },
    ...Array.from(passage.slice(from).matchAll(NEXT), ({ 0: lead, index, groups }) => ({
      at: from + index + lead.length,
      sure: groups?.defined !== undefined,
    })),
  ];

  const parties = new Map<string, Element>();
  let reached = 0;
  for (const { at, sure } of places) {
    NAME.lastIndex = at;
    const name = NAME.exec(passage)?.[0];
    if (!name || at < reached || ROLE.test(name) || isInBrackets(passage.slice(from, at))) continue;
    const likely = IS_COMPANY.test(name) || (parties.size < 2 && /\s/.test(name));
    const defined = /^[*,\s]*(?:\(|an?\s)/.test(passage.slice(at + name.length));
    if (!likely && !(sure && (defined || parties.size === 0))) continue;
    reached = at + name.length;
    const start = preamble.start + at;
    const party = { kind: ElementKind.PARTY, start, end: start + name.length, value: oneLine(name) };
    if (!parties.has(partyKey(name))) parties.set(partyKey(name), party);
  }
  return [...parties.values()];
}

function isInBrackets(before: string): boolean {
  return before.lastIndexOf('(') > before.lastIndexOf(')');
}
