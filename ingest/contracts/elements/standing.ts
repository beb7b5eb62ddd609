import sumBy from 'lodash/sumBy';
import { oneLine } from '../../text/Range';
import type { Naming } from './chooseParties';
import type { Evidence } from './Evidence';

const OPENING = 1500;
const LISTED =
  /\b(?:between|among(?:st)?)\b(?:.*(?:\band\b|[,;]))?[\s,:]*(?:\(\w{1,3}\) )?(?:the |(?:Mr|Mrs|Ms|Dr)\.? )?$/i;
const SIGNED_BY = /\b(?:by|attest|witness)\b[\s:_]*(?:\/s\/)?(?:[^:]{0,50}\bname:?)?$/i;
const SIGNATURE = /^[\s,]*(?:by\b|\/s\/)/i;
const CLOSING = /\b(?:sincerely|regards|truly|yours)\b[\s,]*(?:by:?)? ?(?:\/s\/)?$/i;
const OFFICE =
  /^[\s,_-]*(?:title|its|president|chair|chief|c\.?[efo]\.?o|vice|senior|executive vice|secretary|director|general|manag)/i;

export function isIntroduced(naming: Naming, evidence: Evidence): boolean {
  return naming.party.definedName !== null || LISTED.test(evidence.before(naming));
}

/** The words, in lower case, by which a letter or memorandum addresses a person. */
export function addresseeOf(text: string): string[] | undefined {
  const found =
    /\bdear\s+([^:,\n]{1,60})/i.exec(text.slice(0, 5000)) ?? /^\s*to:\s+([^:,\n]{1,60})/im.exec(text.slice(0, 600));
  const words = found?.[1]!.toLowerCase().split(/\s+/);
  return /^(?:sirs?|madam|ladies|gentle)/.test(words?.[0] ?? '') ? undefined : words;
}

/** How strong a name's claim to be a party is, beside those already chosen: the tagger's confidence, and the signs. */
export function standingOf(
  group: Naming[],
  chosen: Naming[],
  addressee: string[] | undefined,
  evidence: Evidence,
): number {
  const { flow } = evidence.structure;
  const { isPerson } = group[0]!.party;
  const name = group[0]!.value?.toLowerCase();
  const precededBy = (pattern: RegExp): boolean =>
    group.some(({ start }) => pattern.test(oneLine(flow.slice(Math.max(0, start - 120), start))));
  const followedBy = (pattern: RegExp): boolean => group.some(({ end }) => pattern.test(flow.slice(end, end + 80)));
  const early = group.some(({ start }) => start < OPENING);
  const addressed = addressee?.some((word) => word.length > 2 && ` ${name}`.includes(` ${word.slice(0, 3)}`));
  const alike = chosen.some(({ party }) => party.isPerson === isPerson);
  const others = chosen.flatMap(({ value }) => value?.toLowerCase() ?? []);

  const signs: [boolean | undefined, number][] = [
    [early, 0.3],
    [group.some((naming) => isIntroduced(naming, evidence)), 0.5],
    [isPerson && addressed, 2],
    [!isPerson && (followedBy(SIGNATURE) || precededBy(CLOSING)), 0.7],
    [isPerson && !early && (followedBy(OFFICE) || precededBy(CLOSING)), -1],
    [isPerson && !early && precededBy(SIGNED_BY), -0.3],
    [alike, isPerson ? -1 : addressee ? -0.5 : -0.1],
    // Two names that stand side by side in a signature block may have been tagged as one.
    [name === undefined || others.some((other) => other.includes(name) || name.includes(other)), -1],
  ];
  const repeats = 0.2 * Math.min(3, group.length - 1);
  return (
    Math.max(...group.map(({ confidence }) => confidence)) +
    repeats +
    sumBy(signs, ([holds, weight]) => (holds ? weight : 0))
  );
}
