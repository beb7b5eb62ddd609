import capitalize from 'lodash/capitalize';
import type { Marker } from '../../text/marker';
import { follows, ordinalsOf } from '../../text/ordinals';

/**
 * An open clause. `group` is an unnumbered heading over numbered clauses, `heading` one over text, `term` an unnumbered
 * definition and `plain` any other unnumbered paragraph.
 */
export interface Level {
  kind: 'schedule' | 'group' | 'heading' | 'term' | 'plain' | 'article' | 'decimal' | 'item';
  /** As a lawyer would cite it. */
  number: string | null;
  /** What its siblings share, such as "bracket roman lower". */
  style?: string;
  /** Its place in its list, after its parents' where the number shows them: [7, 2] for 7.2. */
  path?: number[];
  headed?: boolean;
  /** It begins in lower case, as part of a sentence that began above it. */
  fragment?: boolean;
  /** For a heading with no number, its count of Markdown's marks. */
  rank?: number;
}

export interface Surroundings {
  /** It has a heading. */
  headed: boolean;
  /** The text before it ends in a colon or is a heading, so a list may open. */
  announced: boolean;
  /** The text before it announces wording for another contract. */
  quoted: boolean;
  /** The numbers of the next paragraphs that have one. */
  upcoming: readonly Marker[];
}

export interface Placement {
  /** It goes under this many of the open clauses. */
  keep: number;
  level: Level;
  /** It is the first of a list, or the next. */
  inSequence: boolean;
}

/** No clause has more above it, however its numbers run. */
export const DEEPEST = 12;

type Reading = { style: string; ordinal: number };

/** Where a newly numbered clause goes among those that are open. */
export function place(marker: Marker, open: readonly Level[], around: Surroundings): Placement {
  const parts = marker.label.replace(/^(\d+)\.0+$/, '$1').split('.');
  if (parts.length > 1) return placeDecimal(marker, parts, open, around);

  const readings = readingsOf(marker, parts[0]!);
  // Drafters who have used (a) and (i) go on with (x), (y) and (z).
  const late = 'xyz'.indexOf(marker.label);
  if ((late > 0 && open.at(-1)?.style === 'late letter') || (late === 0 && around.upcoming[0]?.label === 'y'))
    readings.unshift({ style: 'late letter', ordinal: late + 1 });
  const { keep, reading, inSequence } =
    continued(marker, readings, open, around) ?? begun(marker, readings, open, around);
  const kind = marker.form === 'article' || marker.form === 'decimal' ? marker.form : 'item';
  const number = cited(marker, open.slice(0, Math.min(keep, DEEPEST)), around.quoted && !inSequence);
  return {
    keep,
    inSequence,
    level: { kind, number, style: reading.style, path: [reading.ordinal], headed: around.headed },
  };
}

function readingsOf({ form, word }: Marker, label: string): Reading[] {
  const letterCase = label === label.toLowerCase() ? 'lower' : 'upper';
  return ordinalsOf(label).map(({ counting, ordinal }) => ({
    ordinal,
    style:
      form === 'article'
        ? `article ${word?.toLowerCase() ?? ''}`
        : `${form} ${counting} ${counting === 'digit' ? '' : letterCase}`,
  }));
}

type Choice = { keep: number; reading: Reading; inSequence: boolean };

/** The open list of which it is the next item. */
function continued(
  marker: Marker,
  readings: Reading[],
  open: readonly Level[],
  around: Surroundings,
): Choice | undefined {
  const lists = open.flatMap(({ style, path }, keep) => {
    const reading = readings.find((each) => each.style === style && each.ordinal - 1 === path?.at(-1));
    return reading ? [{ keep, reading, inSequence: true }] : [];
  });
  const inSameCase = /^[a-z]/.test(marker.label) ? /^[a-z]/ : /^[A-Z]/;
  const next = around.upcoming.find(({ form, label }) => form === marker.form && inSameCase.test(label))?.label ?? '';
  // "(i)" is the letter after "(h)", unless "(ii)" comes next.
  if (/^i$/i.test(marker.label) && /^ii$/i.test(next)) return undefined;
  if (lists.length < 2) return lists[0];

  const alike = lists.filter(({ keep }) => open[keep]!.headed === around.headed);
  if (alike.length === 1) return alike[0];
  const [outer, inner] = [lists[0]!, lists.at(-1)!];
  if (outer.reading !== inner.reading) return follows(next, marker.label) && next.length === 1 ? outer : inner;
  return around.upcoming.some(({ form, label }) => form === marker.form && label === marker.label) ? inner : outer;
}

/** It opens a list, or the numbers have a gap. */
function begun(marker: Marker, readings: Reading[], open: readonly Level[], around: Surroundings): Choice {
  const sameAs = ({ style }: Reading): number => open.findLastIndex((level) => level.style === style);
  const first = readings.find(({ ordinal }) => ordinal <= 1);
  const gap = (each: Reading): number => Math.abs(each.ordinal - (open[sameAs(each)]?.path?.at(-1) ?? -0.5));
  const reading = first ?? readings.toSorted((a, b) => gap(a) - gap(b))[0] ?? { style: marker.form, ordinal: 0 };
  const choice = (keep: number): Choice => ({ keep, reading, inSequence: first !== undefined });

  const same = sameAs(reading);
  const sublist =
    first && (marker.form === 'decimal' ? isSublist(open[same], around) : around.announced && same < open.length - 1);
  if (around.quoted && !(first && same < 0)) return { ...choice(open.length), inSequence: false };
  if (marker.form === 'article') return choice(same >= 0 ? same : depthOf(open, 'schedule', 'article'));
  if (same >= 0 && !sublist && open.slice(same).every(({ kind }) => !first || kind !== 'term')) return choice(same);
  const main = marker.form === 'decimal' || (marker.form === 'dotted' && around.headed && /^[A-Z]/.test(marker.label));
  if (main && !first && (marker.form === 'decimal' || reading.style.includes('roman')))
    return choice(depthOf(open, 'schedule', 'article', 'group'));
  // A list may hang from an unnumbered paragraph, but a contract's main clauses do not.
  const loose = ({ kind }: Level): boolean => kind === 'plain' || (kind === 'heading' && around.headed);
  return choice(main ? open.findLastIndex((level) => !loose(level)) + 1 : open.length);
}

/** A second "1." is a list within the open clause, unless the contract's numbering begins again with it. */
function isSublist(outer: Level | undefined, { headed, announced, upcoming }: Surroundings): boolean {
  const numbers = upcoming.filter(({ form, label }) => form === 'decimal' && !label.includes('.'));
  const afterList = numbers.find(({ label }, i) => Number(label) !== i + 2);
  if (Number(afterList?.label) - 1 === outer?.path?.[0]) return true;
  return outer?.headed === headed ? announced : !headed;
}

function placeDecimal({ label }: Marker, parts: string[], open: readonly Level[], around: Surroundings): Placement {
  const path = parts.map((part) => ordinalsOf(part).at(-1)?.ordinal ?? 0);
  const shares = (level: Level, length: number): boolean =>
    (level.kind !== 'item' || level.number?.includes('(') === false) &&
    path.slice(0, length).every((part, i) => part === level.path?.[i]);
  const parent = open.findLastIndex(
    (level) => level.path && level.path.length < path.length && shares(level, level.path.length),
  );
  const sibling = open.findIndex(
    (level) => level.kind === 'decimal' && level.path!.length >= path.length && shares(level, 1),
  );
  const before = open[sibling]?.path?.[path.length - 1] ?? 0;
  const inSequence = path.at(-1) === before + 1 || path.at(-1) === 1;

  let keep = depthOf(open, 'schedule', 'article', 'group');
  if (around.quoted && !(inSequence && Math.max(parent, sibling) >= 0)) keep = open.length;
  else if (sibling > parent) keep = sibling;
  else if (parent >= 0) keep = parent + 1;
  return { keep, inSequence, level: { kind: 'decimal', number: label, path, headed: around.headed } };
}

function cited({ form, label, word }: Marker, above: readonly Level[], quoted: boolean): string {
  if (form === 'article') return word ? `${capitalize(word)} ${label}` : label;
  const parent = above.findLast(({ kind, number }) => number !== null || kind === 'term');
  const within = quoted || parent?.kind === 'schedule' || (form === 'decimal' && (parent?.kind === 'article' || word));
  if (!parent?.number || within) return form === 'bracket' ? `(${label})` : label;
  const lettered = form !== 'bracket' && parent.kind === 'item' && !parent.number.includes('(');
  return lettered ? `${parent.number}.${label}` : `${parent.number}(${label})`;
}

/** How many of the open clauses to keep, for the innermost of these kinds to be the last. */
export function depthOf(open: readonly Level[], ...kinds: Level['kind'][]): number {
  return open.findLastIndex(({ kind }) => kinds.includes(kind)) + 1;
}

/** Whether the next number is the next of an open list. */
export function continuesOpen([marker, ...upcoming]: readonly Marker[], open: readonly Level[]): boolean {
  const next = marker && place(marker, open, { headed: false, announced: false, quoted: false, upcoming });
  return next?.inSequence === true && next.keep < open.length && next.level.path?.at(-1) !== 1;
}
