import type { Node } from '../../graph/model';
import { RenewalKind } from '../../graph/portfolioVocabulary';
import { isBefore } from '../events/bounds';
import { periodsUntil, renewedEnd, shifted } from './periods';

type Term = Node<'Term'>;

/** One period of a term. */
export interface Period {
  expiry: string;
  /** The last day on which to stop the renewal that follows it, or to ask for one. */
  noticeDay: string | null;
  /** It renews then, unless somebody acts. */
  renews: boolean;
}

/** The period whose expiry, or whose day for notice, is the first that is not before a day. */
export function periodAt(term: Term, day: string, by: 'expiry' | 'noticeDay' = 'expiry'): Period | undefined {
  const { endsOn, terminatedOn, renewalLength, renewalTimes, noticePeriod, startsOn } = term;
  const ended = terminatedOn ? { expiry: terminatedOn, noticeDay: null, renews: false } : undefined;
  const automatic = term.renewal === RenewalKind.AUTOMATIC;
  let period: Period | undefined;
  if (endsOn && term.inForceUntil) {
    const expiryAfter = (renewals: number): string => renewedEnd(endsOn, renewalLength ?? 'P0D', renewals);
    const rolls = term.rolling && startsOn && renewalLength;
    const renewalAfter = (renewals: number): string =>
      rolls ? shifted(startsOn, renewalLength, renewals + 1) : expiryAfter(renewals);
    const noticeAfter = (renewals: number): string => shifted(renewalAfter(renewals), noticePeriod ?? 'P0D', -1);
    const needed =
      automatic && renewalLength ? periodsUntil(day, renewalLength, by === 'expiry' ? renewalAfter : noticeAfter) : 0;
    const renewals = Math.min(needed, renewalTimes ?? Infinity);
    const mayRenew = term.renewal !== null && renewals !== renewalTimes;
    period = {
      expiry: expiryAfter(renewals),
      noticeDay: mayRenew && noticePeriod ? noticeAfter(renewals) : null,
      renews: mayRenew && automatic,
    };
  }
  // A termination ends the period that it falls in, and nothing is left to renew.
  if (ended) period = by === 'expiry' ? ended : undefined;
  return period?.[by] && !isBefore(period[by], day) ? period : undefined;
}
