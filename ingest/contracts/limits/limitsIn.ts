import once from 'lodash/once';
import { LineClass } from '../../../graph/vocabulary';
import { loadLinear } from '../../../inference/loadLinear';
import { weightsOf } from '../../../inference/shippedModel';
import { oneLine, type Range } from '../../text/Range';
import { candidatesOf } from '../categories/candidatesOf';
import type { Structure } from '../readStructure';
import { limitFeatures, mayStateLimit, type Limit } from './limitFeatures';

/** A sentence that may state a limit, with the chance of each. One that opens a list takes in its items. */
export interface Limiting extends Range {
  index: number;
  section: number | null;
  words: string;
  chances: Record<Limit, number>;
}

const model = once(() => loadLinear<Limit>(weightsOf('limits', 'weights.json')));

/** A recital tells of another contract, and a schedule may be the form of one. */
const ASIDE = 0.6;
/** These deny a cap, or bound one sum and leave all other liability as it is. */
const NO_CAP =
  /\bliability (?:\w+ ){0,6}(?:shall|will|is) (?:not|in no way) (?:be )?(?:limited|capped)\b|\beven if [^,;]{0,40}exceed|\brequired to contribute\b|\b(?:total|aggregate|maximum) (?:amount of )?liquidated damages\b/i;
/** These put off a duty, and renew nothing. */
const DELAYS = /\bforce majeure\b|\bextended by the (?:number of days|(?:length|duration|period) of (?:the|such))\b/i;
const RENEWS_ITSELF =
  /\b(?:agreement|term) (?:shall|will) (?:automatically (?:be )?renew(?:ed)?|(?:be )?renew(?:ed)? automatically) for\b/i;
const [LONGEST, LONGEST_LIST] = [2500, 12];

export function limitsIn(structure: Structure): Limiting[] {
  const { flow, sentences, paragraphs } = structure;
  return candidatesOf(structure)
    .filter(mayStateLimit)
    .map((candidate) => {
      const { index, section } = candidate;
      const { from: start, text } = sentences[index]!;
      const chances = model()(limitFeatures(candidate));
      if (NO_CAP.test(candidate.words)) chances.cap *= 0.1;
      if (DELAYS.test(candidate.words)) for (const limit of ['automatic', 'option'] as const) chances[limit] *= 0.1;
      if (RENEWS_ITSELF.test(candidate.words)) chances.automatic = Math.max(chances.automatic, 0.6);
      if (candidate.class === LineClass.RECITAL || paragraphs[candidate.paragraph]!.inSchedule)
        for (const limit of Object.keys(chances) as Limit[]) chances[limit] *= ASIDE;
      const list = /[:;](?:\s+(?:and|or))?$/.test(text) ? sentences.slice(index + 1, index + LONGEST_LIST) : [];
      const last = list.find((each) => each.text.endsWith('.') && each.from < each.end);
      const { end } = last && last.end - start < LONGEST ? last : sentences[index]!;
      return { index, section, start, end, chances, words: oneLine(flow.slice(start, Math.min(end, start + LONGEST))) };
    });
}

/** The sentences that are likely enough to state one of some limits. Of those about as likely, the earlier comes first. */
export function stating(
  sentences: readonly Limiting[],
  least: number,
  ...limits: Limit[]
): (Limiting & { confidence: number })[] {
  const all = sentences
    .map((each) => ({ ...each, confidence: Math.max(...limits.map((limit) => each.chances[limit])) }))
    .filter(({ confidence }) => confidence >= least);
  const sure = Math.max(...all.map(({ confidence }) => confidence)) - 0.1;
  return all.sort((a, b) => Math.min(b.confidence, sure) - Math.min(a.confidence, sure));
}
