import { findDates } from '../../text/dates';
import { findDurations } from '../../text/durations';
import type { Range } from '../../text/Range';

const IF = String.raw`(?:if(?! any\b,| applicable| not\b,)|in the event|in (?:the )?case|unless|should|where|when(?:ever)?|so long as|as long as|to the extent|subject to|on condition that|provided(?:,? (?:however|always),?)? that|except (?:as|for|with|in|where|to|when|if)|(?:upon|at) (?:the )?(?:\S+ ){0,3}request|without (?:the |first |its |our )?(?:\S+ ){0,5}?(?:consent|approval|permission|authori[sz]ation))`;
const OPENS = new RegExp(
  String.raw`(?:^|[,;] |\b(?:that|and|but) )(?=(?:${IF}|upon|on (?:the )?(?:termination|expir\w+)|following|after)\b)`,
  'i',
);
const INNER = new RegExp(
  String.raw`\b(?<!\b(?:as|even|place|location|be|is|are) )(?!should|where\b|when\b)${IF}\b`,
  'gi',
);
const REST = String.raw`(?:(?! (?:and|or|but|unless|if|provided|to|by|in accordance|at|for) (?!\(|the (?:end|date|expir))|[,;]|\.$).){1,120}`;
const UNIT = String.raw`(?:[\w[\]*()~-]+ ){1,6}?(?:days?|months?|weeks?|years?|hours)\b['’]?`;
const DATE = String.raw`(?:the )?(?:\w+ (?:day of )?)?[A-Z]\w+ (?:\d\d?(?:st|nd|rd|th)?,? )?\d{4}`;
const DEADLINE = new RegExp(
  String.raw`\b(?:(?:by|on|until|before|(?:no|not) later than|on or before) ${DATE}|(?:(?<!\b(?:if|unless)\b[^,]{0,150})within|at least|not less than(?= ${UNIT} (?:prior|before|in advance))) ${UNIT}(?: (?:after|of|from|following|before|prior to|in advance of)\b${REST})?|(?:(?:no|not|in no event) later than|on or (?:before|prior to)|by the (?:end|last|first|\d+\w\w|\w+th)\b)${REST})`,
  'i',
);

/** The conditions on an act. `before` is the sentence up to its subject. Ranges are into the sentence. */
export function conditionsOf(text: string, before: Range, action: Range): Range[] {
  const opening = OPENS.exec(text.slice(before.start, before.end));
  const start = opening ? before.start + opening.index + opening[0].length : undefined;
  const conditions =
    start === undefined
      ? []
      : [{ start, end: text.slice(0, before.end).replace(/[\s,]*(?:\bthen\b)?[\s,:]*(?:\(\w+\) )?$/, '').length }];
  // A proviso with no modal of its own is a condition, though it stands after the act.
  const proviso = /^[,;]? provided\b(?:(?!\b(?:shall|will|may|must)\b)[^;])*$/i.test(text.slice(action.end))
    ? text.length
    : action.end;
  const own = text.slice(0, proviso);
  for (const { index } of own.slice(action.start).matchAll(INNER)) {
    const from = action.start + index;
    if (from < (conditions.at(-1)?.end ?? 0)) continue;
    // One that is set off by commas ends at the second.
    const length = own
      .slice(from)
      .search(/, $/.test(own.slice(0, from)) && from < action.start + 3 ? /[,;]|\.?$/ : /;(?! (?:and |or )?\()|\.?$/);
    conditions.push({ start: from, end: from + length });
  }
  return conditions.filter((each) => each.end > each.start);
}

export interface Deadline extends Range {
  within: string | null;
  dueOn: string | null;
}

/** By when an act is due, from the first of some ranges that says so outside a condition. */
export function deadlineOf(text: string, places: readonly Range[], conditions: readonly Range[]): Deadline | undefined {
  for (const place of places) {
    const found = DEADLINE.exec(text.slice(place.start, place.end));
    if (!found) continue;
    const [start, words] = [place.start + found.index, found[0]];
    if (
      conditions.some(
        (each) =>
          each.start < start &&
          start < each.end &&
          /^(?:if|in |unless|should|where|when|provided)/i.test(text.slice(each.start)),
      )
    )
      continue;
    const [length] = findDurations(words);
    const counted =
      length &&
      length.start < 20 &&
      !/^ (?:before|prior|in advance)/i.test(words.slice(length.end)) &&
      !/^at least/i.test(words);
    if (/^at least/i.test(words) && !/\b(?:before|prior|advance)\b/i.test(text.slice(start, start + words.length + 12)))
      continue;
    const dueOn = length ? null : (findDates(words).find((date) => date.start < 22)?.value ?? null);
    return { start, end: start + words.length, within: counted ? length.value : null, dueOn };
  }
  return undefined;
}
