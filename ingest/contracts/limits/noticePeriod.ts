import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { findDurations } from '../../text/durations';
import type { Range } from '../../text/Range';
import { REDACTION } from '../elements/blanks';
import { stating, type Limiting } from './limitsIn';

const AHEAD =
  /^(?:['’]s)?\W{0,3}(?:\(\w+\) )?(?:of )?(?:(?:written |\w+ calendar )?(?:prior|advance|notice|notification)|before|preceding|in advance|ahead|(?:but|nor|and|or) (?:not? )?(?:more|less|earlier))\b/i;
const NOTICE_OF = /\b(?:notice(?: period)?(?: of| is| shall be|:)(?: at least| not less than)?) $/i;
/** The earliest day for notice, where a window has two ends. */
const AT_MOST = /\b(?:more|earlier|sooner|greater) than $/i;
const BEFORE_END =
  /\b(?:days?|months?|weeks?)\b[^.;]{0,30}\b(?:before|prior to) (?:the |its |each |any )?(?:\w+ )?(?:end|expir|renewal|anniversary|year is|term ends)/i;
const REDACTED = new RegExp(
  String.raw`(?:${REDACTION.source})[\s)'’]*(?:(?:days|months)\W{1,2})?(?:prior|before|advance|written notice|notice)`,
  'i',
);

export function isNoticeLength(words: string, { start, end }: Range): boolean {
  return AHEAD.test(words.slice(end, end + 40)) || NOTICE_OF.test(words.slice(Math.max(0, start - 40), start));
}

/** How long before an expiry notice must be given. The renewal's own sentence comes first. */
export function findNoticePeriod(sentences: readonly Limiting[], renewal: Limiting | undefined): Found[] {
  const beside = sentences.filter(({ index }) => renewal && Math.abs(index - renewal.index) <= 2);
  const likely = [
    ...stating(
      beside.filter(({ index }) => index === renewal?.index),
      0.05,
      'notice',
    ),
    ...stating(beside, 0.15, 'notice'),
    ...stating(
      beside.filter(({ words }) => BEFORE_END.test(words)),
      0,
      'notice',
    ),
    ...stating(sentences, renewal ? 0.35 : 0.6, 'notice'),
  ];
  for (const { start, end, words, confidence } of likely) {
    const found = { kind: ElementKind.NOTICE_PERIOD, start, end, confidence };
    const lengths = findDurations(words).filter((each) => isNoticeLength(words, each));
    const length = lengths.find((each) => !AT_MOST.test(words.slice(0, each.start))) ?? lengths[0];
    if (length) return [{ ...found, value: length.value, status: ElementStatus.STATED }];
    if (REDACTED.test(words)) return [{ ...found, value: null, status: ElementStatus.REDACTED }];
  }
  return [];
}
