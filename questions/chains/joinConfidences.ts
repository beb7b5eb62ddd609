import type { Node } from '../../graph/model';
import { INDIRECT } from './Chain';

/** For each mention of one event, its best match among the others. One that is only said again has none. */
export function joinConfidences(mentions: readonly Node<'Mention'>[]): Map<string, number> {
  const compared = mentions.filter(({ repeats }) => repeats === null);
  if (compared.length < 2) return new Map();
  const ids = new Set(compared.map(({ id }) => id));
  const best = new Map(
    compared.map(({ id, matches, chances }) => [
      id,
      Math.max(INDIRECT, ...chances.flatMap((chance, i) => (ids.has(matches[i]!) ? chance / 100 : []))),
    ]),
  );
  return new Map(mentions.map(({ id, repeats }) => [id, best.get(repeats ?? id) ?? INDIRECT]));
}
