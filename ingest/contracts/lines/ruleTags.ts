import { LineClass as C } from '../../../graph/vocabulary';
import { findDates } from '../../text/dates';
import { ATTACHMENT, DUTY, FIELD, LEGEND, plain } from '../../text/wording';
import { inDefinitions } from './inDefinitions';
import { headsSubclauses, isBesidePage, type LogicalLine } from './logicalLines';
import { styleOf } from './markerStyle';
import * as is from './patterns';
import { zonesOf, type Zone } from './zones';

export interface RuleTag {
  tag: C;
  zone: Zone;
  inSchedule: boolean;
  inGlossary: boolean;
}

/** A letter repeats its first lines, such as its date, at the top of each page. */
const LETTERHEAD_LINES = 14;

/** What rules alone make of each line. The learned classifier takes it as a feature. */
export function ruleTags(lines: readonly LogicalLine[]): RuleTag[] {
  const zones = zonesOf(lines);
  const tags: C[] = [];
  const opening = new Set(lines.slice(0, LETTERHEAD_LINES).map(({ body }) => body));
  lines.forEach((line, i) => {
    const { zone, inSchedule } = zones[i]!;
    const continuation =
      zone === 'body' && i >= LETTERHEAD_LINES / 2 && line.shape !== 'prose' && !line.marker && opening.has(line.body);
    const tag = continuation && isBesidePage(lines, i) ? C.NOISE : anywhere(line, zone);
    tags.push(tag ?? TAGGERS[zone](line, tags[i - 1], lines[i + 1], inSchedule, lines[i - 1]));
  });
  return inDefinitions(lines, tags).map((defining, i) => {
    const [{ zone, inSchedule }, { shape, role }] = [zones[i]!, lines[i]!];
    const scheduled = shape === 'prose' && role !== 'row' ? C.SCHEDULE_TEXT : C.SCHEDULE_ITEM;
    const tag =
      defining === 'definition' ? C.DEFINITION : inSchedule && tags[i] === C.CLAUSE_TEXT ? scheduled : tags[i]!;
    return { tag, zone, inSchedule, inGlossary: defining !== undefined };
  });
}

function anywhere({ body, text, marker, role }: LogicalLine, zone: Zone): C | undefined {
  if (is.FILLER.test(body)) return C.NOISE;
  if (zone === 'contents' || role === 'contents')
    return is.CONTENTS.test(body) || is.CONTENTS_COLUMNS.test(body) || is.LIST_OF_EXHIBITS.test(body)
      ? C.CONTENTS_HEADING
      : C.CONTENTS_ENTRY;
  if (LEGEND.test(body) && !/\b(?:shall|agrees?)\b/.test(body) && !marker) return C.NOTE;
  if (zone === 'execution') return C.EXECUTION;
  if (zone === 'label') return C.SCHEDULE_HEADING;
  for (const [name, pattern] of Object.entries(is.DETAILS)) if (pattern.test(body)) return name as C;
  if (is.PARTIES_HEADING.test(body) && !marker) return C.PARTIES_HEADING;
  if (/^(?:by and )?(?:between|among(?:st)?):?$/i.test(body)) return C.PARTY_BETWEEN;
  if (marker && body === '') return marker.word ? C.CLAUSE_HEADING : C.NUMBER_ONLY;
  if (!marker && (is.NOTE.test(text.slice(0, 40)) || (/^\[[^\]]{20,}\]$/.test(body) && !DUTY.test(body))))
    return C.NOTE;
  return undefined;
}

type Tagger = (
  line: LogicalLine,
  previous: C | undefined,
  next: LogicalLine | undefined,
  inSchedule: boolean,
  before: LogicalLine | undefined,
) => C;

function front(line: LogicalLine, previous: C | undefined, next: LogicalLine | undefined): C {
  const { body, shape } = line;
  if (is.REFERENCE.test(body) || ATTACHMENT.exec(body)?.[0] === body) return C.REFERENCE;
  if (/^(?:- ?)?(?:and|&)(?: ?-)?:?$/i.test(body)) return C.PARTY_AND;
  if (isDateLine(body)) return C.DATE_MADE;
  if (is.SALUTATION.test(body)) return C.PRELIMINARY;
  if (previous === C.PARTY_BETWEEN || previous === C.PARTY_AND || previous === C.PARTIES_HEADING) return C.PARTY;
  if (shape === 'heading' && is.NAMES_INSTRUMENT.test(body)) return C.TITLE;
  if (shape !== 'prose' && (is.POSTAL.test(body) || (next && next.shape !== 'prose' && is.POSTAL.test(next.body))))
    return C.ADDRESS;
  if (previous === C.TITLE && /^(?:of|to|for)\b/i.test(body) && shape !== 'prose') return C.TITLE;
  if (previous === C.DATE_MADE && shape === 'heading' && !is.NAMES_INSTRUMENT.test(next?.body ?? '')) return C.ADDRESS;
  if (previous === C.ADDRESS && shape !== 'prose') return C.ADDRESS;
  if (shape === 'heading' && next?.shape === 'heading' && /^(?:amended|first|second|form of|to$|for\b)/i.test(body))
    return C.TITLE;
  return C.PRELIMINARY;
}

function isDateLine(body: string): boolean {
  const [date] = body.length < 90 ? findDates(body) : [];
  return date !== undefined && is.DATE_LEAD.test(body.slice(0, date.start)) && !/\p{L}/u.test(body.slice(date.end));
}

const operative: Tagger = (line, previous, next, inSchedule, before) => {
  const { body, shape, marker, role, tail } = line;
  if (is.DEFINES.test(body) || styleOf(line) === 'bullet') return C.CLAUSE_TEXT;
  if (headsSubclauses(line, next)) return C.CLAUSE_HEADING;
  const inAddress = previous === C.ADDRESS || (previous !== undefined && previous in is.DETAILS);
  if (body.length < 250 && !DUTY.test(body)) {
    if (
      (is.ADDRESSEE.test(body) && marker?.form !== 'decimal') ||
      (is.POSTAL.test(plain(line.text)) && !/\p{Ll}{3} \p{Ll}{3,} \p{Ll}{3}/u.test(body))
    )
      return C.ADDRESS;
    if (!marker && shape !== 'prose' && (inAddress || (next?.shape !== 'prose' && is.POSTAL.test(next?.body ?? ''))))
      return C.ADDRESS;
  }
  if (role === 'row' || FIELD.test(body) || /[;,]$|\b(?:and|or)$|\d{3}|\$/.test(tail.replace(/\d+[A-Z]\b/, '')))
    return C.CLAUSE_TEXT;
  const setOff = role === 'heading' || /^#|^\W*\*\*.*\*\*$/.test(line.text.slice(0, 200));
  const afterText = previous === C.CLAUSE_HEADING || /\.\W?$/.test(before?.tail ?? '.');
  const overText =
    marker ?? (afterText && next?.shape === 'prose' && /^(?:\p{Lu}|\d)/u.test(next.text) && next.text.length > 80);
  const few = overText && /^\p{Lu}\S*(?: \S+){0,7}$/u.test(body) && !DUTY.test(body) && !/[.:]$/.test(body);
  if (!setOff && shape !== 'heading' && !few) return C.CLAUSE_TEXT;
  if (marker?.form === 'article' || (marker?.form === 'decimal' && !inSchedule) || next?.shape === 'prose' || setOff)
    return C.CLAUSE_HEADING;
  return next?.marker && (!marker || styleOf(next) !== styleOf(line)) ? C.CLAUSE_HEADING : C.CLAUSE_TEXT;
};

const TAGGERS: Record<Zone, Tagger> = {
  front,
  parties: (line, previous, next) => {
    const tag = front(line, previous, next);
    return tag === C.PARTY_AND || tag === C.DATE_MADE ? tag : C.PARTY;
  },
  recitals: ({ body }) => (is.RECITALS_HEADING.test(body) ? C.RECITALS_HEADING : C.RECITAL),
  opening: () => C.OPERATIVE_OPENING,
  body: operative,
  contents: () => C.CONTENTS_ENTRY,
  execution: () => C.EXECUTION,
  label: () => C.SCHEDULE_HEADING,
};
