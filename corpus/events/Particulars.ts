import type { Node } from '../../graph/model';
import { areApart, narrowest } from './bounds';

/** What no likeness of words can outweigh, in a mention or in a group of them. */
export type Particulars = Pick<Node<'Mention'>, 'earliest' | 'latest' | 'trend' | 'places' | 'newsOn'>;

/** One happening may open the news for a day or two more. */
const MOST_MS_AS_NEWS = 2 * 86_400_000;

export function conflict(a: Particulars, b: Particulars): boolean {
  if ((a.trend !== null && b.trend !== null && a.trend !== b.trend) || areApart(a, b)) return true;
  if (a.newsOn && b.newsOn && Math.abs(Date.parse(a.newsOn) - Date.parse(b.newsOn)) > MOST_MS_AS_NEWS) return true;
  // Japan's surplus with the United States is not Taiwan's.
  const isElsewhere = (own: Particulars, other: Particulars): boolean =>
    own.places.length > 0 && !other.places.includes(own.places[0]!);
  return isElsewhere(a, b) && isElsewhere(b, a);
}

/** Where they differ, the first prevails. */
export function combined(a: Particulars, b: Particulars): Particulars {
  return {
    ...narrowest([a, b]),
    trend: a.trend ?? b.trend,
    places: a.places.length > 0 ? a.places : b.places,
    newsOn: a.newsOn ?? b.newsOn,
  };
}
