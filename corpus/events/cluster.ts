import { byId } from '../../graph/lookup';

export interface Matched {
  id: string;
  matches: readonly string[];
}

const LEAST_SHARE = 1 / 3;

/**
 * Groups mentions in id order. Each joins the group in which it matches most members, provided that
 * it matches a third of them: one stray match then cannot pull two happenings into one.
 */
export function cluster<T extends Matched>(mentions: readonly T[]): T[][] {
  const groups: T[][] = [];
  const groupOf = new Map<string, number>();
  for (const mention of mentions.toSorted(byId)) {
    const votes = new Map<number, number>();
    for (const match of mention.matches) {
      const group = groupOf.get(match);
      if (group !== undefined) votes.set(group, (votes.get(group) ?? 0) + 1);
    }
    const [best] = [...votes]
      .filter(([group, count]) => count >= groups[group]!.length * LEAST_SHARE)
      .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    const group = best?.[0] ?? groups.push([]) - 1;
    groups[group]!.push(mention);
    groupOf.set(mention.id, group);
  }
  return groups;
}

/** The sets of mentions that matches connect. No group crosses from one to another. */
export function components<T extends Matched>(mentions: ReadonlyMap<string, T>): T[][] {
  const seen = new Set<string>();
  return [...mentions.values()].flatMap((first) => {
    if (seen.has(first.id)) return [];
    seen.add(first.id);
    const found = [first];
    for (const { matches } of found) {
      for (const id of matches) {
        const next = mentions.get(id);
        if (next && !seen.has(id)) found.push(next);
        seen.add(id);
      }
    }
    return [found];
  });
}
