import { standsAlone } from '../../../graph/portfolioVocabulary';
import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind, ElementStatus } from '../../../graph/vocabulary';
import { findDates } from '../../text/dates';
import { overlap } from '../../text/Range';
import type { Kinship } from './findKinship';

const { TITLE, AGREEMENT_DATE, EFFECTIVE_DATE } = ElementKind;
const DATE_LINE = /^[^\S\n]*(?:\w*[ ]?dated?:? )?(.{6,30}?)[^\S\n]*$/gim;
const LETTERHEAD = 800;
const CONFIDENCE = 0.7;

/** A document that follows another has a title and a date of its own, though the tagger may have marked the other's. */
export function ownElements(
  flow: string,
  elements: readonly Found[],
  { familyRole, cited, heading }: Kinship,
): Found[] {
  if (standsAlone(familyRole)) return [...elements];
  const isCited = (each: Found): boolean =>
    cited.some((other) => other.isMaster && other.date === each.value && overlap(other, each));
  const own = elements.filter((each) =>
    each.kind === TITLE ? !heading : !((each.kind === AGREEMENT_DATE || each.kind === EFFECTIVE_DATE) && isCited(each)),
  );
  const found = { status: ElementStatus.STATED, confidence: CONFIDENCE };
  if (heading) own.push({ ...found, kind: TITLE, start: heading.start, end: heading.end, value: heading.text });
  if (own.some(({ kind }) => kind === AGREEMENT_DATE)) return own;

  for (const { 0: line, 1: words = '', index } of flow.slice(0, LETTERHEAD).matchAll(DATE_LINE)) {
    const [date] = findDates(words);
    const start = index + line.indexOf(words);
    if (date?.value && date.end - date.start === words.length && !cited.some((other) => other.date === date.value))
      return [...own, { ...found, kind: AGREEMENT_DATE, start, end: start + words.length, value: date.value }];
  }
  return own;
}
