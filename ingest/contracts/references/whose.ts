import { oneLine } from '../../text/Range';
import { SENTENCE_OPENERS } from '../../text/wording';
import { SCHEDULE_WORDS, type Citation } from './citationsIn';

const ASIDE = String.raw`^["”]?(?:\s?[([][^()[\]]{1,80}[)\]])?(?:,? (?:inclusive|respectively),?)?`;
const HERE = new RegExp(
  String.raw`${ASIDE},? (?:here(?:of|in\w*|to|under)|above|below|attached|(?:of|to|in) (?:this|these))\b`,
  'i',
);
const THERE = new RegExp(
  String.raw`${ASIDE}(?:,? (?:there(?:of|in|to|under)|et seq|election)|-\d|,? of (?:such|said|that|any|each|an?|your|its|his|her) )`,
  'i',
);
const OF_NAME = new RegExp(
  String.raw`${ASIDE},? (?:of|OF|(?<weak>to|under|in)) (?:the |THE )?(?<name>(?:[\p{Lu}\d][\p{L}\d.-]* ?){1,8})`,
  'u',
);
const STATUTE =
  /(?:\b(?:code|act|erisa|irc|ucc|far|regulations?|regs?\.|rules?|statutes?|stat\.|ann\.|law|u\.?s\.?c\.?a?\.?|c\.?f\.?r\.?)[,”")]* ?)$/i;

/**
 * Whether the words around a citation say whose clause it is. `ownNames` are what the contract calls itself, in lower
 * case.
 */
export function whose(citation: Citation, ownNames: ReadonlySet<string>): 'here' | 'contract' | 'other' | undefined {
  const [before, after] = [oneLine(citation.before), citation.after.replace(/\s+/g, ' ')];
  if (HERE.test(after) || /\bthis$/i.test(before)) return 'here';
  if (THERE.test(after) || /\b(?:such|said)$/i.test(before) || (STATUTE.test(before) && !/\blaw,?$/.test(before)))
    return 'other';
  const { name, weak } = OF_NAME.exec(after)?.groups ?? {};
  if (name && ownNames.has(name.trim().replace(/\..*/, '').toLowerCase())) return 'contract';
  if (name && (!weak || SCHEDULE_WORDS.includes(citation.word) || /\b(?:Act|Code)\b/.test(name))) return 'other';
  const lastWord = /\s(\p{Lu}\p{Ll}+)$/u.exec(before)?.[1];
  return lastWord && !SENTENCE_OPENERS.has(lastWord) && /\p{Ll}\s+\S+$/u.test(before) ? 'other' : undefined;
}

/** "This Agreement" makes "the Agreement" the contract itself, but an amendment's "the Agreement" is another. */
export function ownNamesIn(text: string, title: string | undefined): { ownNames: Set<string>; amends: boolean } {
  const selves = Array.from(
    text.matchAll(
      /\b[Tt]his\s+["“]?((?:\p{Lu}\p{Ll}+\s+){0,3}?(?:Agreement|Amendment|Addendum|Contract|Plan|Lease|Deed|Note|Letter))\b/gu,
    ),
    (match) => oneLine(match[1]!).toLowerCase(),
  );
  const amends =
    /\b(?:amendment|addendum|modification|supplement|variation)\b/i.test(title ?? selves[0] ?? '') ||
    /\bhereby\s+(?:amended|deleted)\b/.test(text.slice(0, 4000));
  const names = [...selves, ...(title ? [title.toLowerCase(), /\w*$/.exec(title.toLowerCase())![0]] : [])];
  return { amends, ownNames: new Set(amends ? names.filter((name) => /(?:amendment|addendum)$/.test(name)) : names) };
}
