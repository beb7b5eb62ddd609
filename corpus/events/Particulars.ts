import type { Node } from '../../graph/model';
import { areApart, DAY_MS } from './bounds';

/** What no likeness of words can outweigh. */
export type Particulars = Pick<Node<'Mention'>, 'earliest' | 'latest' | 'trend' | 'places' | 'firm' | 'newsOn'>;

/** Whether two mentions differ in one particular. Undefined unless both give it. */
type Differ = (a: Particulars, b: Particulars) => boolean | undefined;

/** One happening may be fresh news for a day or two more. */
const MOST_MS_AS_NEWS = 2 * DAY_MS;
const MOST_SAMPLED = 16;
const LEAST_SHARE_GIVEN = 0.05;

const inTrend: Differ = (a, b) => (a.trend && b.trend ? a.trend !== b.trend : undefined);

const DIFFERENCES: Differ[] = [
  inTrend,
  (a, b) => areApart(a, b) || (a.earliest && b.earliest ? false : undefined),
  (a, b) =>
    a.newsOn && b.newsOn ? Math.abs(Date.parse(a.newsOn) - Date.parse(b.newsOn)) > MOST_MS_AS_NEWS : undefined,
  (a, b) => (a.firm && b.firm ? !a.firm.startsWith(b.firm) && !b.firm.startsWith(a.firm) : undefined),
  // Japan's surplus with the United States is not Taiwan's.
  ({ places: a }, { places: b }) => (a[0] && b[0] ? !b.includes(a[0]) && !a.includes(b[0]) : undefined),
];

export function conflict(a: Particulars, b: Particulars): boolean {
  return DIFFERENCES.some((differ) => differ(a, b));
}

/**
 * A rise in one and a fall in the other always keeps two groups apart. In other particulars most of the mentions that
 * give one must differ, since among many mentions one is always misread.
 */
export function groupsConflict(these: readonly Particulars[], those: readonly Particulars[]): boolean {
  const [x, y] = [these, those].map((group) => group.find(({ trend }) => trend !== null));
  if (x && y && inTrend(x, y)) return true;
  const [some, others] = [sampled(these), sampled(those)];
  return DIFFERENCES.some((differ) => {
    const given = some.flatMap((a) => others.flatMap((b) => differ(a, b) ?? []));
    return (
      given.length >= LEAST_SHARE_GIVEN * some.length * others.length && given.filter(Boolean).length > given.length / 2
    );
  });
}

function sampled<T>(all: readonly T[]): T[] {
  const step = Math.ceil(all.length / MOST_SAMPLED);
  return all.filter((_, i) => i % step === 0);
}
