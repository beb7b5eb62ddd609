import maxBy from 'lodash/maxBy';
import sortBy from 'lodash/sortBy';
import type { Found } from '../../../corpus/facts/Findings';
import { oneLine } from '../../text/Range';
import type { Evidence } from './Evidence';

export type Naming = Found & Required<Pick<Found, 'party'>>;

const LEAST_CONFIDENCE = 0.35;
/** The most text between one party and the next in a preamble. */
const GAP = 700;
const LISTED =
  /\b(?:between|among(?:st)?)\b(?:.*(?:\band\b|[,;]))?[\s,:]*(?:\(\w{1,3}\) )?(?:the |(?:Mr|Mrs|Ms|Dr)\.? )?$/i;
const AFTER_PREAMBLE =
  /\bwhereas\b|\brecitals?\b|\bw ?i ?t ?n ?e ?s ?s ?e ?t ?h\b|\bbackground\b|\bnow,? therefore\b|\bas follows\b|(?:^|\n)\s*(?:1\.|article)\s/i;
const SIGNED_BY = /\b(?:by|attest|witness)\b[\s:_]*(?:\/s\/)?(?:[^:]{0,50}\bname:?)?$/i;
const SIGNATURE = /^[\s,]*(?:by\b|\/s\/)/i;
const CLOSING = /\b(?:sincerely|regards|truly|yours)\b[\s,]*(?:by:?)? ?(?:\/s\/)?$/i;
const OFFICE =
  /^[\s,_-]*(?:title|its|president|chair|chief|c\.?[efo]\.?o|vice|senior|executive vice|secretary|director|general|manag)/i;

/**
 * Which of the tagged names are parties. The tagger sees a passage at a time, so it also marks signatories and
 * companies that are only spoken of. Those that the preamble introduces are the parties; where it has fewer than two,
 * as in a letter, the likeliest others make up the number.
 */
export function chooseParties(groups: Naming[][], evidence: Evidence): Naming[][] {
  const { flow } = evidence.structure;
  const sure = groups.filter((group) => group.some(({ confidence }) => confidence >= LEAST_CONFIDENCE));
  const groupOf = new Map(sure.flatMap((group) => group.map((naming) => [naming, group])));
  const namings = sortBy([...groupOf.keys()], 'start');
  const isIntroduced = (naming: Naming): boolean =>
    naming.party.definedName !== null || LISTED.test(evidence.before(naming));
  const salutation = (/\bdear\s+([^:,\n]{1,60})/i.exec(flow.slice(0, 5000)) ??
    /^\s*to:\s+([^:,\n]{1,60})/im.exec(flow.slice(0, 600)))?.[1]?.toLowerCase();
  const isLetter = salutation !== undefined && !/^(?:sirs?|madam|ladies|gentle)/.test(salutation);

  const chosen = new Set<Naming[]>();
  let last: Naming | undefined;
  for (const naming of namings.filter(isIntroduced)) {
    const between = last && flow.slice(last.end, naming.start);
    const goesOn = between !== undefined && between.length < GAP && !AFTER_PREAMBLE.test(between);
    const again = chosen.has(groupOf.get(naming)!);
    if (last && !goesOn && !again) continue;
    // Names in a list share the words that introduce them.
    for (const each of goesOn ? namings.filter(({ start }) => start > last!.start && start < naming.start) : [])
      if (each.confidence > 0.7 && /(?:[,;]|\band|\))$/i.test(evidence.before(each))) chosen.add(groupOf.get(each)!);
    chosen.add(groupOf.get(naming)!);
    if (!again || goesOn || naming.party.definedName) last = naming;
  }

  function likelihoodOf(group: Naming[]): number {
    const [{ party, value }] = group as [Naming];
    const words = value?.toLowerCase().split(/[\s,]+/) ?? [];
    const addressed =
      isLetter &&
      salutation
        .split(/\s+/)
        .some((word) => word.length > 2 && words.some((each) => each.startsWith(word.slice(0, 3))));
    const precededBy = (pattern: RegExp): boolean =>
      group.some(({ start }) => pattern.test(oneLine(flow.slice(Math.max(0, start - 120), start))));
    const followedBy = (pattern: RegExp): boolean => group.some(({ end }) => pattern.test(flow.slice(end, end + 80)));
    const early = group.some(({ start }) => start < 1500);
    const others = [...chosen].map(([first]) => first!);
    const overlaps = others.some((other) =>
      [
        [other.value, value],
        [value, other.value],
      ].some(([a, b]) => a?.toLowerCase().includes(b?.toLowerCase() ?? '\0')),
    );
    return (
      Math.max(...group.map(({ confidence }) => confidence)) +
      0.2 * Math.min(3, group.length - 1) +
      (group.some(isIntroduced) ? 0.5 : 0) +
      (early ? 0.3 : 0) +
      (!party.isPerson && (followedBy(SIGNATURE) || precededBy(CLOSING)) ? 0.7 : 0) +
      (party.isPerson && addressed ? 2 : 0) -
      (party.isPerson && !early
        ? (followedBy(OFFICE) || precededBy(CLOSING) ? 1 : 0) + (precededBy(SIGNED_BY) ? 0.3 : 0)
        : 0) -
      (others.some((other) => other.party.isPerson === party.isPerson)
        ? party.isPerson
          ? 1
          : isLetter
            ? 0.5
            : 0.1
        : 0) -
      (overlaps || value === null ? 1 : 0)
    );
  }
  const lacksAddressee = (): boolean => isLetter && ![...chosen].some(([first]) => first!.party.isPerson);
  while (chosen.size < 2 || lacksAddressee()) {
    const best = maxBy(
      sure.filter((group) => !chosen.has(group)),
      likelihoodOf,
    );
    if (!best || likelihoodOf(best) < (chosen.size < 2 ? 0.6 : 2)) break;
    chosen.add(best);
  }
  return [...chosen];
}
