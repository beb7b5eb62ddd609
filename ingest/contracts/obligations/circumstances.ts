import { findDates } from '../../text/dates';
import { findDurations } from '../../text/durations';
import type { Range } from '../../text/Range';

/** A clause, which may have commas of its own. */
const IF = String.raw`if(?! any(?:[,.;)]|$)| applicable| more than one,| not\b,| no such)|in the event|in case|unless|so long as|as long as|to the extent|on condition that|provided(?:,? (?:however|always),?)? that|except (?:as|for|with|in|where|to|when|if)`;
/** A phrase, which ends at a comma. */
const GIVEN = String.raw`subject to|(?:upon|at) (?:the )?(?:\S+ ){0,3}request|without (?:the |first |its |our )?(?:\S+ ){0,5}?(?:consent|approval|permission|authori[sz]ation)`;
const OPENS = new RegExp(
  String.raw`(?:^ ?|, |\b(?:that|and|but|or),? )(?=(?:${IF}|${GIVEN}|provided|in the case of|should|where|when(?:ever)?|upon|on (?:the )?(?:termination|expir\w+)|following|after|at such time)\b)`,
  'i',
);
const INNER = new RegExp(String.raw`\b(?<!\b(?:as|even|be|is|are) )(?:${IF}|(?<phrase>${GIVEN}))\b`, 'gi');
/** Where a main clause that binds nobody stands between a condition and the act. */
const OTHER_CLAUSE = /, (?:then )?[^,]{1,160}\b(?:shall|will)\b.*\b(?:and|but|that)[\s,]*$/i;
const NEW_START = /^.*(?:;|\b(?:provided(?:,? \w+,?)?|except) that\b)/is;

const REST = String.raw`(?:(?! (?:and|or|but|unless|if|provided|to|by|in accordance|at|for) (?!\(|the (?:end|date|expir))|[,;]|[.:]$).){1,120}`;
const UNIT = String.raw`(?:(?:[\w[\]*()~-]+ ){1,6}?(?:[Dd]ays?|months?|weeks?|years?|hours)\b['’]?|\[[\s*.]+\])`;
const DATE = String.raw`(?:the )?(?:\w+ (?:day of )?)?[A-Z]\w+ (?:\d\d?(?:st|nd|rd|th)?,? )?\d{4}`;
const HOUR = String.raw`(?: (?:\d[\d:]* ?(?:[ap]\.?m\.?|noon)|noon|the close of business)(?:,? (?:~+|(?:[\w.,]+ ){1,3}time),?)?)?`;
/** After these, "on 4 July 2025" dates something else. */
const DATES_ANOTHER = String.raw`\b(?:dated|effective|effect|beginning|commencing|starting|ending|ended) |\b(?:entered into|(?<!\bbe )(?:executed|signed|granted|issued|filed|adopted))\b[^,;]{0,80}`;
const DEADLINE = new RegExp(
  [
    String.raw`\b(?:by|before|(?<!${DATES_ANOTHER})on|(?:no|not) later than|(?:on|at) or (?:before|prior to)) ${DATE}`,
    String.raw`\b(?:within|net(?= \[?\d| \w+ (?:\(\d+\) )?days)|in no event (?:longer|more) than(?= ${UNIT} (?:after|following))|(?:at least|not less than)(?= ${UNIT} (?:prior|before|in advance|advance))) ${UNIT}(?: (?:after|of|from|following|before|prior to|in advance of)\b${REST})?`,
    String.raw`\b(?:(?:no|not|in no event) later than|(?:on|at) or (?:before|prior to)|by the (?:end|last|first|\d+\w\w|\w+th)\b)${HOUR}(?:${REST})?(?<!than|before|prior to)`,
    String.raw`\b(?<!${DATES_ANOTHER})on the (?:first|last|\d+\w\w|\w+th) (?:business |payroll )?(?:day|date) (?:of|after|following)${REST}`,
    String.raw`(?<=^ ?|, )(?:prior to|before) the (?:expir\w+|end|(?:\w+ ){1,3}Date)\b(?:${REST})?`,
  ].join('|'),
  'i',
);

/** "Letters which expire no later than ..." has no deadline for issuing them, nor "staff who were hired within ...". */
const IN_RELATIVE =
  /\b(?:(?:which|that) (?!shall|will|must)\w+|(?:who|whom|which|that)\b[^,;]{0,60}\b(?:was|were|had|has been)\b[^,;]{0,80}) $/;

/** The part of a sentence before a subject that may hold its conditions. A second act shares those of the first. */
export function preludeOf(
  text: string,
  opening: Range,
  earlier: readonly { opening: Range; action: Range }[],
): Range[] {
  const start = NEW_START.exec(text.slice(0, opening.start))?.[0].length ?? 0;
  const [first, ...others] = earlier.filter((each) => each.opening.start >= start);
  if (!first) return [{ start, end: opening.start }];
  const own = { start: Math.min((others.at(-1) ?? first).action.end, opening.start), end: opening.start };
  return [{ start, end: first.opening.start }, own];
}

/** What ends a condition. Each run of punctuation is tried from its start only. */
const LEADS_ON = /(?:(?<![\s,])[\s,]*\bthen\b|(?<![\s,:]))[\s,:]*(?:\(\w+\) )?$/;

/** The conditions on an act. Ranges are into the sentence. */
export function conditionsOf(text: string, prelude: readonly Range[], action: Range): Range[] {
  const conditions = prelude.flatMap(({ start, end }) => {
    const opening = OPENS.exec(text.slice(start, end));
    if (!opening) return [];
    const from = start + opening.index + opening[0].length;
    const words = text.slice(from, end).replace(OTHER_CLAUSE, '');
    return { start: from, end: from + words.replace(LEADS_ON, '').length };
  });
  // A proviso with no modal of its own is a condition, though it stands after the act.
  const hasProviso = /^[,;]? provided\b(?:(?!\b(?:shall|will|may|must)\b)[^;])*$/i.test(text.slice(action.end));
  const own = text.slice(0, hasProviso ? text.length : action.end);
  for (const { index, 0: cue, groups } of own.slice(action.start).matchAll(INNER)) {
    const start = action.start + index;
    if (start < (conditions.at(-1)?.end ?? 0)) continue;
    const isSetOff =
      groups?.phrase !== undefined ||
      /^if \w+,/i.test(own.slice(start, start + 20)) ||
      /\b(?:shall|will|may|must|not|to), $/i.test(own.slice(Math.max(0, start - 8), start));
    const rest = own.slice(start + cue.length).search(isSetOff ? /[,;:]|\.?$/ : /;(?! (?:and |or )?\()|[.:]?$/);
    conditions.push({ start, end: start + cue.length + rest });
  }
  return conditions.filter(({ start, end }) => end > start);
}

export interface Deadline extends Range {
  within: string | null;
  dueOn: string | null;
}

/** By when an act is due, from the first of some ranges that says so outside a condition. */
export function deadlineOf(text: string, places: readonly Range[], conditions: readonly Range[]): Deadline | undefined {
  for (const place of places) {
    const found = DEADLINE.exec(text.slice(place.start, place.end));
    if (
      !found ||
      IN_RELATIVE.test(text.slice(place.start, place.start + found.index)) ||
      (place !== places[0] && /\b(?:shall|will)\b/i.test(text.slice(place.start, place.start + found.index)))
    )
      continue;
    const [start, words] = [place.start + found.index, found[0]];
    const around = conditions.find((each) => each.start < start && start < each.end);
    // "If X, within ten days the Buyer shall" has its deadline after the condition, though in its range.
    if (around && !(/, $/.test(text.slice(0, start)) && !text.slice(start + words.length, around.end).includes(' ')))
      continue;
    // "The fifth day of each month" is a day, and no length of time.
    const [length] = /\b(?:\w+(?:st|nd|rd|th)|last)(?: \(\w+\))? (?:\w+ )?day of (?:each|every|the)\b/i.test(words)
      ? []
      : findDurations(words);
    const isAllowed =
      length &&
      length.start < 26 &&
      !/^(?:at least|not less)/i.test(words) &&
      !/^ (?:before|prior|in advance)/i.test(words.slice(length.end));
    const dueOn = length ? null : (findDates(words).find((date) => date.start < 22)?.value ?? null);
    return { start, end: start + words.length, within: isAllowed ? length.value : hoursIn(words), dueOn };
  }
  return undefined;
}

function hoursIn(deadline: string): string | null {
  const hours = /^within [\w -]*?\(?(?<!\d)(\d+)\)? hours/i.exec(deadline)?.[1];
  return hours ? `PT${hours}H` : null;
}
