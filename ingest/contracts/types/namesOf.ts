import { LineClass } from '../../../graph/vocabulary';
import { isHeading, plain } from '../../text/wording';
import type { Structure } from '../readStructure';

const OPENING = 5000;
const MOST_NAMES = 3;
const INSTRUMENT = 'agreement|contract|plan|lease|deed|note|licen[cs]e|letter|policy|terms|release|guarant(?:y|ee)';
const NAME_WORD = String.raw`(?:\p{Lu}[\p{L}'’/-]{0,30},?|and|of|to|for|&|-)`;
const NAMED = new RegExp(
  String.raw`(?<!\p{L})(?=\p{Lu})(?:${NAME_WORD} ){1,9}?(?:Agreement|AGREEMENT|Contract|CONTRACT|Plan|PLAN|Lease|LEASE)\b`,
  'gu',
);
const SELF_NAMED = new RegExp(String.raw`\bthis ((?:[\p{L}\d.&/-]{1,30},? ){0,9}?(?:${INSTRUMENT}))\b`, 'iu');
/** A name made only of these says nothing of the type. */
const EMPTY_WORDS =
  /\b(?:this|the|that|certain|an?|and|of|to|for|no|form|agreement|contract|letter|amend(?:ment|ed|atory)|restated|addendum|first|second|third|fourth|fifth|exhibit|ex|execution|copy|version|whereas)\b|\P{L}/giu;

/**
 * What a contract calls itself: its title lines and its opening's "This Supply Agreement". Failing those, as in a bare
 * "Amendment No. 2", the first instrument that it names.
 */
export function namesOf({ paragraphs, flow }: Structure): string[] {
  const telling = (name: string): boolean => name.replace(EMPTY_WORDS, '').length > 1;
  const opening = plain(flow.slice(0, OPENING * 10)).slice(0, OPENING);
  const firstProse = paragraphs.find(({ text }) => text.length > 300)?.start ?? OPENING;
  const titles = paragraphs
    .filter((each) => each.class === LineClass.TITLE && each.start <= firstProse)
    .map(({ text }) => plain(text).slice(0, 200));
  const own = [...titles.filter(telling).slice(0, MOST_NAMES), SELF_NAMED.exec(opening)?.[1] ?? ''].filter(telling);
  if (own.length > 0) return [...new Set(own.map((name) => name.toLowerCase()))];
  const firstLine = plain(paragraphs[0]?.text.slice(0, 300) ?? '');
  const other = opening.match(NAMED)?.find(telling) ?? (isHeading(firstLine) ? firstLine : '');
  return telling(other) ? [other.toLowerCase()] : [];
}
