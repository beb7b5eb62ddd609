import type { Found, Term } from '../../../corpus/facts/Findings';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { findDates, type DateOrder } from '../../text/dates';
import { durationOf } from '../../text/durations';
import { oneLine } from '../../text/Range';
import { readingOf } from './blanks';
import { firstSure, type Evidence } from './Evidence';

const COUNTS_FROM =
  /^(?:\([^)]*\)|[\s,:)]|term\b|period\b|date\b)*(?:to |which shall )?(?:(?:commenc|begin|start)\w*(?: (?:on|upon|from|with|as of))?|from(?: and after)?|after|following|as of|of):? /i;
const STARTS_ON =
  /\b(?:commenc\w+|begin\w*|start\w*|effective|effect|force)(?: (?:on|upon|as of|from))\s+(?!.*\b(?:commenc|begin|start)\w* (?:on|upon|as of))/i;
const BACK = /^(?:such|that|said|this|the same) (?:date|day|time)\b/i;
const SIGNING =
  /^(?:the |its )?(?:(?:day and year|date|day)\b.{0,30}\b(?:here(?:of|in)|above|below|first (?:set|stated|appear|mention)|written|this|(?:the|our) (?:\w+ )?(?:agreement|letter)|execut|sign)|(?:\w+ )?(?:date of )?(?:execution|sign(?:ing|ature)|agreement date)|this (?:\w+ )?(?:agreement|letter))/i;
const START =
  /^(?:the |its |your |such |an? )?["“]?((?:(?:employment|agreement|initial|sow|order|lease|subscription|contract) )?(?:effective|commencement|start(?:ing)?|hire) date|date of (?:hire|employment|commencement))/i;

/** The length of the first term, if it runs from a day that the contract gives. Its end is worked out from it. */
export function findTerm(
  evidence: Evidence,
  effective: Found | undefined,
  order: () => DateOrder | undefined,
): Found | undefined {
  const term = firstSure(evidence.tagged('TERM').map((span) => readingOf(span, durationOf)));
  if (!term) return undefined;
  const kind = ElementKind.TERMINATION_DATE;
  if (term.value === null) return { kind, ...term };

  const [before, after] = [evidence.before(term), evidence.after(term)];
  const rest = (words: string, found: RegExpExecArray | null): string | undefined =>
    found ? words.slice(found.index + found[0].length) : undefined;
  const following = rest(after, COUNTS_FROM.exec(after));
  const anchor = following && !BACK.test(following) ? following : rest(before, STARTS_ON.exec(before));
  const from = anchor === undefined ? 'effective' : originOf(anchor);

  function originOf(words: string): Term['from'] | undefined {
    const date = findDates(words, order()).find(({ start }) => start < 12);
    if (date) return date.value === effective?.value ? 'effective' : (date.value ?? undefined);
    const given = dayNamed(words, evidence.structure.flow, order());
    if (given) return given === effective?.value ? 'effective' : given;
    const name = START.exec(words)?.[1];
    if (name) return effective || !isAnEvent(name, evidence.structure.flow) ? 'effective' : undefined;
    return SIGNING.test(words) ? 'agreement' : undefined;
  }
  return from
    ? { kind, ...term, value: null, status: ElementStatus.COMPUTED, term: { length: term.value, from } }
    : undefined;
}

/** "The Launch Date", where the contract defines it as a day of the calendar. */
function dayNamed(words: string, text: string, order: DateOrder | undefined): string | null | undefined {
  const name = /^the ((?:\p{Lu}[\p{L}-]+ ){1,3}Date)\b/u.exec(words)?.[1];
  if (!name || name === 'Effective Date') return undefined;
  const at = text.search(new RegExp(String.raw`["“]${name.replaceAll(' ', String.raw`\s+`)}[,.]?["”]`));
  if (at < 0) return undefined;
  const [before, after] = [
    oneLine(text.slice(Math.max(0, at - 60), at)),
    oneLine(text.slice(at + name.length + 2, at + name.length + 80)),
  ];
  const named = findDates(before, order).find(({ end }) => /^,? ?\((?:the|such date,? the)?$/.test(before.slice(end)));
  return (
    named ??
    findDates(after, order).find(({ start }) => /^(?:means|shall mean|is|shall be|:) $/.test(after.slice(0, start)))
  )?.value;
}

/** "Effective Date" may be defined as the day of a closing or an approval, which the agreement date is not. */
function isAnEvent(name: string, text: string): boolean {
  const defined = new RegExp(String.raw`["“]${name.replaceAll(' ', String.raw`\s+`)}[,.]?["”]`, 'i').exec(text);
  if (!defined) return false;
  const [before, after] = [text.slice(0, defined.index).slice(-160), text.slice(defined.index).slice(0, 200)].map(
    oneLine,
  );
  const words = /\([^)]*$/.test(before!) ? before!.replace(/.*\. /, '') : after!.replace(/\. .*/, '');
  return (
    !/\bhereof\b|\b(?:above|below|first (?:written|set)|preamble|execut|sign|of this)/i.test(words) &&
    findDates(words).length === 0
  );
}
