import { statedIn } from '../../corpus/families/amended';
import { periodAt } from '../../corpus/term/termDates';
import { termOf } from '../../corpus/term/termOf';
import { getOne } from '../../graph/lookup';
import type { Store } from '../../graph/Store';
import { dayOf, statusOn } from '../portfolio/status';
import type { Draft } from './Draft';
import type { Review } from './Review';

export async function keyDates(store: Store, { Contract: [contract], Element }: Draft): Promise<Review['dates']> {
  const term = (await getOne(store, 'Term', contract!.term ?? '')) ?? termOf(contract!.id, statedIn(Element));
  const asOf = dayOf(null);
  return {
    asOf,
    status: statusOn(term, asOf),
    nextExpiry: periodAt(term, asOf)?.expiry ?? null,
    nextNoticeDay: periodAt(term, asOf, 'noticeDay')?.noticeDay ?? null,
  };
}
