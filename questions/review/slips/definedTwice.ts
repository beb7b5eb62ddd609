import { PartKind } from '../../../graph/vocabulary';
import { namingsIn } from '../../../ingest/contracts/terms/definingPhrases';
import { termKey } from '../../../ingest/contracts/terms/findUses';
import { finderOf } from '../../../ingest/text/Range';
import { SlipKind, type FindSlips, type Slip } from './Slip';

const MEANS = /^["”'’*_\s]{0,6}(?:(?:shall|will) )?means?\b/;
/** A definition for one clause alone, or one that adds to another, is meant. */
const LOCAL = /\b(?:in|of) this (?:sub-?)?(?:section|clause|paragraph|article|definition)\b|\balso\b/i;

/** A schedule may define a term again for itself, and a definitions clause may spell out a name that the preamble gave. */
export const definedTwice: FindSlips = ({ Part }, running) => {
  const scheduleAt = finderOf(Part.filter(({ kind }) => kind === PartKind.SCHEDULE));
  const partAt = finderOf(Part);
  const first = new Map<string, { sentence: string; inOpening: boolean }>();
  const slips: Slip[] = [];
  for (const { id, text, start: offset } of running) {
    for (const { term, start, end, inline, pointer } of namingsIn(text, false)) {
      if (pointer || LOCAL.test(text.slice(0, end + 20)) || !(inline || MEANS.test(text.slice(end, end + 30))))
        continue;
      const key = `${scheduleAt(offset)?.id ?? ''} ${termKey(term)} ${term.endsWith('s')}`;
      const earlier = first.get(key);
      const inOpening = partAt(offset)?.kind === PartKind.PREAMBLE;
      if (!earlier || earlier.inOpening) first.set(key, { sentence: id, inOpening });
      else if (earlier.sentence !== id)
        slips.push({
          kind: SlipKind.DEFINED_TWICE,
          start: offset + start,
          end: offset + end,
          message: `“${term}” is defined a second time.`,
        });
    }
  }
  return slips;
};
