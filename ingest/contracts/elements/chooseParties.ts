import maxBy from 'lodash/maxBy';
import sortBy from 'lodash/sortBy';
import type { Found } from '../../../corpus/facts/Findings';
import type { Evidence } from './Evidence';
import { addresseeOf, isIntroduced, standingOf } from './standing';

export type Naming = Found & Required<Pick<Found, 'party'>>;

const LEAST_CONFIDENCE = 0.35;
/** The standing that a name needs to be one of two parties, and to be a letter's addressee beside them. */
const LEAST_STANDING = { second: 0.6, addressee: 2 };
/** The most text between one party and the next in a preamble. */
const GAP = 700;
const AFTER_PREAMBLE =
  /\bwhereas\b|\brecitals?\b|\bw ?i ?t ?n ?e ?s ?s ?e ?t ?h\b|\bbackground\b|\bnow,? therefore\b|\bas follows\b|(?:^|\n)\s*(?:1\.|article)\s/i;

/**
 * Which of the tagged names are parties; a group is all the namings of one. The tagger sees a passage at a time, so it
 * also marks signatories and companies that are only spoken of. Those that the preamble introduces are the parties.
 * Where it has fewer than two, as in a letter, the likeliest others make up the number.
 */
export function chooseParties(groups: Naming[][], evidence: Evidence): Naming[][] {
  const sure = groups.filter((group) => group.some(({ confidence }) => confidence >= LEAST_CONFIDENCE));
  const chosen = inPreamble(sure, evidence);
  const addressee = addresseeOf(evidence.structure.flow);
  const standing = (group: Naming[]): number =>
    standingOf(
      group,
      chosen.map(([first]) => first!),
      addressee,
      evidence,
    );
  while (chosen.length < 2 || (addressee && !chosen.some(([first]) => first!.party.isPerson))) {
    const best = maxBy(
      sure.filter((group) => !chosen.includes(group)),
      standing,
    );
    if (!best || standing(best) < LEAST_STANDING[chosen.length < 2 ? 'second' : 'addressee']) break;
    chosen.push(best);
  }
  return chosen;
}

/** The first run of introductions. A cover page's run goes on where the preamble names one of them again. */
function inPreamble(groups: Naming[][], evidence: Evidence): Naming[][] {
  const groupOf = new Map(groups.flatMap((group) => group.map((naming) => [naming, group])));
  const namings = sortBy([...groupOf.keys()], 'start');
  const chosen = new Set<Naming[]>();
  let last: Naming | undefined;
  for (const naming of namings.filter((each) => isIntroduced(each, evidence))) {
    const between = last && evidence.structure.flow.slice(last.end, naming.start);
    const goesOn = between !== undefined && between.length < GAP && !AFTER_PREAMBLE.test(between);
    const again = chosen.has(groupOf.get(naming)!);
    if (last && !goesOn && !again) continue;
    // Names in a list share the words that introduce them.
    for (const each of goesOn ? namings.filter(({ start }) => start > last!.start && start < naming.start) : [])
      if (each.confidence > 0.7 && /(?:[,;]|\band|\))$/i.test(evidence.before(each))) chosen.add(groupOf.get(each)!);
    chosen.add(groupOf.get(naming)!);
    if (!again || goesOn || naming.party.definedName) last = naming;
  }
  return [...chosen];
}
