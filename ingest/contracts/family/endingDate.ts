import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { dateOrderIn, findDates } from '../../text/dates';
import { findDurations } from '../../text/durations';
import { OneLine } from '../../text/OneLine';
import type { Structure } from '../readStructure';
import { ENDS, OPENING } from './familyRoleOf';

const TAKES_EFFECT =
  /\b(?:effective|effect|terminat\w+|ends?|expires?|as of|business|midnight)(?:,? (?:as of|on|from|at|the|date|is|shall be|will be))*[,:]? $/i;
const CITES = /\b(?:dated|made|entered into)\b[^,]{0,25}$/i;
const CONFIDENCE = 0.8;

/** The day on which a termination ends its contract, where it names one or counts one from its own date. */
export function endingDate({ flow, sentences }: Structure): Found | undefined {
  const ending = sentences.filter(
    ({ start, text }) =>
      start < OPENING &&
      (ENDS.test(text.replace(/\s+/g, ' ')) ||
        /\b(?:termination|separation)\s+(?:date|\w+ (?:be |take )?effect)/i.test(text)),
  );
  for (const sentence of ending) {
    const line = new OneLine(flow, sentence);
    const found = { kind: ElementKind.TERMINATION_DATE, confidence: CONFIDENCE };
    const date = findDates(line.text, dateOrderIn(flow)).findLast(
      ({ start }) => TAKES_EFFECT.test(line.text.slice(0, start)) && !CITES.test(line.text.slice(0, start)),
    );
    if (date)
      return {
        ...found,
        ...line.rangeOf(date.start, date.end),
        value: date.value,
        status: date.value ? ElementStatus.STATED : ElementStatus.AMBIGUOUS,
      };
    const length = findDurations(line.text).find(({ end }) =>
      /^ (?:after|from) (?:the date (?:of this|hereof)|today)/i.test(line.text.slice(end)),
    );
    if (length)
      return {
        ...found,
        ...line.rangeOf(length.start, length.end),
        value: null,
        status: ElementStatus.COMPUTED,
        term: { length: length.value, from: 'agreement' },
      };
  }
  return undefined;
}
