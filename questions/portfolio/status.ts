import { and, compare, not, or, type Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Operand } from '../../graph/values';
import { BadQuestion } from '../BadQuestion';

export enum TermStatus {
  NOT_STARTED = 'NOT_STARTED',
  IN_FORCE = 'IN_FORCE',
  EXPIRED_UNLESS_RENEWED = 'EXPIRED_UNLESS_RENEWED',
  EXPIRED = 'EXPIRED',
  TERMINATED = 'TERMINATED',
  UNKNOWN = 'UNKNOWN',
}

type Bound = 'startsOn' | 'inForceUntil' | 'renewableUntil' | 'terminatedOn';

/** The first that holds of a day decides. A status is worked out from this both here and in the store. */
const PHASES: readonly (readonly [TermStatus, Bound, '<' | '>'])[] = [
  [TermStatus.NOT_STARTED, 'startsOn', '>'],
  [TermStatus.IN_FORCE, 'inForceUntil', '>'],
  [TermStatus.TERMINATED, 'terminatedOn', '<'],
  [TermStatus.EXPIRED_UNLESS_RENEWED, 'renewableUntil', '>'],
  [TermStatus.EXPIRED, 'inForceUntil', '<'],
];

/** The day that a question is asked about: today where the server is, unless one is given. */
export function dayOf(asOf: string | null | undefined): string {
  if (asOf && asOf.length < 10)
    throw new BadQuestion(`"asOf" must be a day. Write ${`${asOf}-01-01`.slice(0, 10)}, or another YYYY-MM-DD.`);
  return asOf ?? new Date().toLocaleDateString('sv');
}

export function statusOn(term: Pick<Node<'Term'>, Bound>, day: string): TermStatus {
  const phase = PHASES.find(([, key, op]) => term[key] !== null && (op === '<' ? term[key] < day : term[key] > day));
  return phase?.[0] ?? TermStatus.UNKNOWN;
}

/** A test of a term, or of the one whose properties `at` gives. */
export function hasStatus(statuses: readonly TermStatus[], day: string, at = (key: string): Operand => key): Filter {
  const tests = PHASES.map(([, key, op]) => compare(at(key), op, day));
  const firstAt = (i: number): Filter => and(...tests.slice(0, i).map(not), tests[i]);
  return or(
    ...statuses.map((wanted) =>
      firstAt(wanted === TermStatus.UNKNOWN ? PHASES.length : PHASES.findIndex(([status]) => status === wanted)),
    ),
  );
}
