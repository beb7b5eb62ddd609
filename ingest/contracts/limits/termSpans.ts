import { findDates } from '../../text/dates';
import { findDurations } from '../../text/durations';
import { OneLine } from '../../text/OneLine';
import { oneLine } from '../../text/Range';
import { REDACTION } from '../elements/blanks';
import type { Tagged } from '../elements/tags';
import { stating, type Limiting } from './limitsIn';
import { isNoticeLength } from './noticePeriod';

const ENDS_ON =
  /\b(?:until|till|through|thru|to|(?:end|expir|terminat|conclud)\w*(?: (?:automatically|of its own terms))?(?: (?:on|upon|at|as of|is|shall be|date:?))*|(?:earlier|later|first)(?: to occur)? of:?(?: \(\w+\))?)(?: (?:and including|midnight|the close of business|on|of|the|[\d:]+ [ap]\.?m\.?,?))*:? $/i;
/** A line of an order form. */
const END_FIELD =
  /^[ \t|*-]*(?:(?:subscription|contract|term|service|order) )?(?:end|expiry|expiration) date[ *]*[:\t|][ \t*]*/gim;
const RENEWAL =
  /(?<=.{30})\b(?:renew|successive|thereafter(?! (?:for|until|through) (?:an? |the )?(?:initial|period|term|\w+ \d)))/i;
const REDACTED_LENGTH = new RegExp(
  String.raw`(?:${REDACTION.source})[\s)-]*(?:\w+ )?(?:years?|months?|anniversary)|(?<=\b(?:period|term) of |\b(?:for|until) )(?:${REDACTION.source})`,
  'i',
);

/** The end or the length of the first term, as the tagger would mark them, in the sentences that state one. */
export function termSpans(flow: string, sentences: readonly Limiting[]): Tagged[] {
  const fields = Array.from(flow.matchAll(END_FIELD)).flatMap(({ 0: label, index }): Tagged[] => {
    const from = index + label.length;
    const date = findDates(flow.slice(from, from + 40)).find(({ start }) => start === 0);
    return date
      ? [
          {
            tag: 'END',
            start: from,
            end: from + date.end,
            text: oneLine(flow.slice(from, from + date.end)),
            confidence: 0.5,
          },
        ]
      : [];
  });
  const stated = stating(sentences, 0.3, 'fixed').flatMap(({ start, end, confidence }): Tagged[] => {
    const line = new OneLine(flow, { start, end });
    const { text } = line;
    const span = (tag: Tagged['tag'], from: number, to: number): Tagged[] => [
      { tag, ...line.rangeOf(from, to), text: text.slice(from, to), confidence },
    ];
    const own = text.slice(0, RENEWAL.exec(text)?.index);
    const dates = findDates(own).filter((date) => ENDS_ON.test(own.slice(Math.max(0, date.start - 70), date.start)));
    if (dates.length > 0) return dates.flatMap((date) => span('END', date.start, date.end));
    const length = findDurations(own).find((each) => !isNoticeLength(own, each));
    const redacted = REDACTED_LENGTH.exec(own);
    if (redacted && redacted.index < (length?.start ?? Infinity))
      return span('TERM', redacted.index, redacted.index + redacted[0].length);
    return length ? span('TERM', length.start, length.end) : [];
  });
  return [...stated, ...fields];
}
