import { LineClass } from '../../../graph/vocabulary';
import { isHeading, plain } from '../../text/wording';
import type { Structure } from '../readStructure';

const OPENING = 5000;
const MOST_TITLES = 3;
const INSTRUMENT = 'agreement|contract|plan|lease|deed|note|licen[cs]e|letter|policy|release|guarant(?:y|ee)';
const HAS_INSTRUMENT = new RegExp(String.raw`\b(?:${INSTRUMENT})\b`, 'i');
const NAME_WORD = String.raw`(?:\p{Lu}[\p{L}'’/-]{0,30},?|and|of|to|for|&|-)`;
const NAMED = new RegExp(
  String.raw`(?<!\p{L})(?=\p{Lu})(?:${NAME_WORD} ){0,9}?(?:Agreement|AGREEMENT|Contract|CONTRACT|Plan|PLAN|Lease|LEASE)\b`,
  'gu',
);
const SELF_NAMED = new RegExp(
  String.raw`\bthis ((?:(?!the |is |shall |will )[\p{L}\d.&/-]{1,30},? ){0,9}?(?:${INSTRUMENT})(?: (?:and )?(?:\S+ ){0,2}?agreement)?)\b`,
  'iu',
);
/** What follows a name in its line: the parties and the date. */
const TAIL = /\b(?:by and|between|among|dated)\b.*|\(the .*/i;
/** Words that say nothing of the type. Without them, an amendment has the name of what it amends. */
const INCIDENTAL =
  /<\w+>|\b(?:this|the|that|certain|an?|no|form of|amend(?:ment|ed|atory)s?(?: (?:no|number)\b\.?)?(?: #?\d+)?(?: (?:to|of|and))?|restated|addendum(?: to)?|first|second|third|fourth|fifth|exhibit(?: [a-z]\b)?|ex|execution|copy|version|whereas|entire)\b|[^\p{L}\s,&'’/-]/giu;
const GENERIC = /\b(?:and|of|to|for|agreement|contract|letter)\b|\P{L}/gu;

/**
 * What a contract calls itself: its title lines and its opening's "This Supply Agreement". Failing those, as in a bare
 * "Amendment No. 2", the first instrument that it names.
 */
export function namesOf({ paragraphs, flow }: Structure): string[] {
  const opening = plain(flow.slice(0, OPENING * 10)).slice(0, OPENING);
  const firstProse = paragraphs.find(({ text }) => text.length > 300)?.start ?? OPENING;
  const titles = paragraphs
    .filter((each) => each.class === LineClass.TITLE && each.start <= firstProse)
    .flatMap(({ text }) => telling(plain(text).slice(0, 200)));
  const own = [...titles.slice(0, MOST_TITLES), ...telling(SELF_NAMED.exec(opening)?.[1] ?? '')];
  if (own.length > 0) return [...new Set(own)];
  const firstLine = plain(paragraphs[0]?.text.slice(0, 300) ?? '');
  const heading = isHeading(firstLine) ? firstLine : '';
  const others = [HAS_INSTRUMENT.test(heading) ? heading : '', ...(opening.match(NAMED) ?? []), heading];
  return others.flatMap(telling).slice(0, 1);
}

/** The name without its incidental words, or nothing if only the likes of "agreement" are left. */
function telling(name: string): string[] {
  const words =
    name
      .toLowerCase()
      .replace(TAIL, '')
      .replace(INCIDENTAL, ' ')
      .match(/\p{L}\S*/gu) ?? [];
  return words.join(' ').replace(GENERIC, '').length > 1 ? [words.join(' ')] : [];
}
