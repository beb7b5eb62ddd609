import { beyond } from '../../graph/beyond';
import { and, eq, type Filter } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import { BadQuestion } from '../../questions/BadQuestion';
import type { Row } from '../Table';
import { sortOf, type Reading } from './Reading';
import { firstRowOf } from './rowsOf';

/** Servers and proxies refuse long links. */
const LONGEST_TOKEN = 1500;

const TYPES = { text: 'string', date: 'string', integer: 'number', decimal: 'number', boolean: 'boolean' };

/**
 * Holds a row's values in the order's columns, so that writes elsewhere in the table do not shift the next page.
 * Where those are long, such as a clause's text, it holds the row's key, by which they are read again.
 */
export function skipToken(place: Row): string {
  const encoded = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString('base64url');
  const whole = encoded(place);
  return whole.length <= LONGEST_TOKEN ? whole : encoded(place.at(-1));
}

export async function afterToken(store: Store, reading: Reading, token: string): Promise<Filter> {
  const fields = reading.order.map(({ field }) => field);
  let place: unknown;
  try {
    place = JSON.parse(Buffer.from(token, 'base64url').toString());
  } catch {
    // Reported below.
  }
  if (typeof place === 'string') {
    place = await firstRowOf(store, {
      ...reading,
      fields,
      where: and(reading.where, eq(fields.at(-1)!.source, place)),
    });
    if (!place) throw new BadQuestion('The row that ended the last page is gone. Read the table again from its start.');
  }
  const fits = (value: unknown, i: number): boolean => value === null || typeof value === TYPES[fields[i]!.type];
  if (Array.isArray(place) && place.length === fields.length && place.every(fits))
    return beyond(reading.order.map(sortOf), place as Row);
  throw new BadQuestion('"$skiptoken" does not belong to this query. Follow @odata.nextLink as it is given.');
}
