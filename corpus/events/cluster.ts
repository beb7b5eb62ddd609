import sortBy from 'lodash/sortBy';
import { byId } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import { groupsConflict, type Particulars } from './Particulars';

export type Matched = Pick<Node<'Mention'>, 'id' | 'matches' | 'chances'> & Particulars;

/** In hundredths: of the match that joins two groups, and of all the pairs between them on average. */
const LEAST_CHANCE = 50;
const LEAST_MEAN = 25;
/** Two large groups are worded in many ways, so fewer of their pairs match. */
const LENIENCY = 0.25;
/** The chance that only the same mention in copies of one report has. It holds whatever their dates. */
export const IN_COPY = 100;

interface Group<T> {
  members: T[];
  /** The sum of the chances between its members and each other group's. */
  ties: Map<Group<T>, number>;
}

/** No group reaches beyond what these connect. */
export function sureMatches({ matches, chances }: Matched): string[] {
  return matches.filter((_, i) => chances[i]! >= LEAST_CHANCE);
}

/**
 * Joins groups along the surest matches first. Two join only if their members match on average and their
 * particulars agree, so that neither a stray match nor an undated mention pulls two happenings into one.
 */
export function cluster<T extends Matched>(mentions: readonly T[]): T[][] {
  const groupOf = new Map<string, Group<T>>(mentions.map((each) => [each.id, { members: [each], ties: new Map() }]));
  const matches = mentions.flatMap(({ id, matches, chances }) =>
    matches.flatMap((other, i) => (groupOf.has(other) ? { a: id, b: other, chance: chances[i]! } : [])),
  );
  for (const { a, b, chance } of matches) groupOf.get(a)!.ties.set(groupOf.get(b)!, chance);

  const sure = matches.filter(({ a, b, chance }) => a < b && chance >= LEAST_CHANCE);
  for (const { a, b, chance } of sortBy(sure, ({ chance }) => -chance, 'a', 'b')) {
    const [x, y] = [groupOf.get(a)!, groupOf.get(b)!];
    const [small, large] = x.members.length < y.members.length ? [x, y] : [y, x];
    const mean = (x.ties.get(y) ?? 0) / (x.members.length * y.members.length);
    const isWeak = mean < LEAST_MEAN / small.members.length ** LENIENCY;
    if (x === y || (chance < IN_COPY && (isWeak || groupsConflict(x.members, y.members)))) continue;
    absorb(large, small);
    for (const { id } of small.members) groupOf.set(id, large);
  }
  return [...new Set(groupOf.values())].map(({ members }) => members.sort(byId));
}

function absorb<T>(large: Group<T>, small: Group<T>): void {
  large.members.push(...small.members);
  for (const [other, sum] of small.ties) {
    other.ties.delete(small);
    if (other === large) continue;
    const total = sum + (large.ties.get(other) ?? 0);
    large.ties.set(other, total);
    other.ties.set(large, total);
  }
}
