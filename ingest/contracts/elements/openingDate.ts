import { findDates } from '../../text/dates';
import type { Evidence } from './Evidence';
import type { Tagged } from './tags';

const OPENING = 2500;
/** A rule has no confidence of its own. This one is right in 98% of the training contracts where it finds a date. */
const CONFIDENCE = 0.9;
const ON = String.raw`(?: (?:as of|on|this|the))*$`;
const IS_MADE = new RegExp(
  String.raw`\bthis\b.*\bis (?:hereby )?(?:made|dated|executed|entered into)(?: and (?:made|entered into))?${ON}`,
  'i',
);
const DATED = new RegExp(String.raw`\b(?:dated|made)${ON}`, 'i');
const NAMES_ITSELF = /\((?:this ["“][^"”]{1,40}|(?:the )?["“](?:\w+ ){0,2}Amendment(?: No\. \d+)?) ?["”]\)/;

/** The date in a contract's own opening sentence. The tagger may take it for that of a contract which is being amended. */
export function openingDate(evidence: Evidence): Tagged[] {
  const { flow } = evidence.structure;
  const date = findDates(flow.slice(0, OPENING)).find((each) => {
    const before = evidence.before(each);
    const named = NAMES_ITSELF.test(before.slice(-50)) || evidence.after(each).search(NAMES_ITSELF) === 0;
    return IS_MADE.test(before) || (DATED.test(before) && named);
  });
  return date
    ? [
        {
          tag: 'MADE',
          start: date.start,
          end: date.end,
          text: flow.slice(date.start, date.end),
          confidence: CONFIDENCE,
        },
      ]
    : [];
}
