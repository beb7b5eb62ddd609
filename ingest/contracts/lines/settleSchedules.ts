import { LineClass as C } from '../../../graph/vocabulary';
import { ordinalsOf } from '../../text/ordinals';
import type { ClassifiedLine } from './classifyLines';
import type { LogicalLine } from './logicalLines';

/**
 * Running text is CLAUSE_TEXT or SCHEDULE_TEXT by where it stands, which is too far for a neighbouring line to tell. A
 * schedule opens at its heading, once the contract has had some text, and ends only if the unsigned contract's own
 * numbering goes on.
 */
export function settleSchedules(lines: readonly LogicalLine[], tags: readonly C[]): ClassifiedLine[] {
  let [begun, signed, inSchedule] = [false, false, false];
  const last = { body: NaN, schedule: 0 };
  return lines.map((line, i) => {
    const tag = tags[i]!;
    const text = tag === C.CLAUSE_TEXT || tag === C.SCHEDULE_TEXT || tag === C.SCHEDULE_ITEM;
    begun ||= tag === C.CLAUSE_TEXT || tag === C.DEFINITION || tag === C.EXECUTION;
    signed ||= tag === C.EXECUTION;
    inSchedule ||= begun && tag === C.SCHEDULE_HEADING;
    const number = text || tag === C.CLAUSE_HEADING ? topNumberOf(line) : undefined;
    if (number !== undefined) {
      if (!signed && number === last.body + 1 && number > last.schedule + 1) inSchedule = false;
      last[inSchedule ? 'schedule' : 'body'] = number;
    }
    const settled = !text ? tag : !inSchedule ? C.CLAUSE_TEXT : tag === C.CLAUSE_TEXT ? C.SCHEDULE_TEXT : tag;
    return { ...line, class: settled, inSchedule };
  });
}

function topNumberOf({ marker }: LogicalLine): number | undefined {
  return marker?.form === 'decimal' || marker?.form === 'article' ? ordinalsOf(marker.label)[0]?.ordinal : undefined;
}
