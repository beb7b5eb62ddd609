import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { plain } from '../../text/wording';
import { readingOf } from './blanks';
import { firstSure, type Evidence } from './Evidence';
import type { Tagged } from './tags';

const ENDED = /\b(?:no longer|ceases?|resign\w*|step(?:s|ping)? down)\b[^,;]{0,80}$/i;
const EARLIER =
  /\bwhereas\b|\b(?:served|ha[sd] been|was|currently|presently|previously|(?:employed|retained) the)\b[^;]{0,80}$/i;

/** The job that the contract gives. One that the person already had counts only if no other is named. */
export function findRole(evidence: Evidence): Found[] {
  const spans = evidence.tagged('ROLE').filter((span) => !ENDED.test(evidence.before(span)));
  const read = (some: Tagged[]): ReturnType<typeof readingOf> => firstSure(some.map((span) => readingOf(span, roleOf)));
  const role = read(spans.filter((span) => !EARLIER.test(evidence.before(span)))) ?? read(spans);
  return role ? [{ kind: ElementKind.EMPLOYMENT_ROLE, ...role }] : [];
}

/** Without a closing "(CEO)", and without what a span took of the next sentence. */
function roleOf(text: string): string {
  return plain(text.replace(/-{3,}|["“”]/g, ' '))
    .replace(/(?<=\p{Ll}{4})\. .*|\s*\( ?[A-Z]{2,4} ?\)?$/u, '')
    .replace(/(?:[\s,:;-]|\b(?:and|of|the)\b)+$/, '');
}
