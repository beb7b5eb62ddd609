import min from 'lodash/min';
import type { Node } from '../../graph/model';
import { RenewalKind } from '../../graph/portfolioVocabulary';
import { endOf, isBefore } from '../events/bounds';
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

/** The end of a term after some renewals. */
export function expiryAfter(
  term: Pick<Term, 'renewalLength' | 'firstRenewalLength'> & { endsOn: string },
  renewals: number,
): string {
  const { endsOn, renewalLength, firstRenewalLength } = term;
  if (renewals === 0 || !renewalLength) return endsOn;
  return firstRenewalLength
    ? renewedEnd(renewedEnd(endsOn, firstRenewalLength, 1), renewalLength, renewals - 1)
    : renewedEnd(endsOn, renewalLength, renewals);
}

/** The period whose expiry, or whose day for notice, is the first that is not before a day. */
export function periodAt(term: Term, day: string, by: 'expiry' | 'noticeDay' = 'expiry'): Period | undefined {
  // A termination ends the period that it falls in, and leaves nothing to renew.
  const period = term.terminatedOn
    ? { expiry: term.terminatedOn, noticeDay: null, renews: false }
    : runningAt(term, day, by);
  return period?.[by] && !isBefore(period[by], day) ? period : undefined;
}

function runningAt(term: Term, day: string, by: 'expiry' | 'noticeDay'): Period | undefined {
  const { startsOn, endsOn, renewalLength, renewalTimes, noticePeriod, inForceUntil } = term;
  if (!endsOn || !inForceUntil) return undefined;
  const automatic = term.renewal === RenewalKind.AUTOMATIC;
  const endAfter = (renewals: number): string => expiryAfter({ ...term, endsOn }, renewals);
  const renewalAfter = (renewals: number): string =>
    term.rolling && startsOn && renewalLength ? shifted(startsOn, renewalLength, renewals + 1) : endAfter(renewals);
  const noticeAfter = (renewals: number): string => shifted(renewalAfter(renewals), noticePeriod ?? 'P0D', -1);
  const needed =
    automatic && renewalLength ? periodsUntil(day, renewalLength, by === 'expiry' ? renewalAfter : noticeAfter) : 0;
  const renewals = Math.min(needed, renewalTimes ?? Infinity);
  const mayRenew = term.renewal !== null && renewals !== renewalTimes;
  return {
    expiry: min([endAfter(renewals), inForceUntil.slice(0, -endOf('').length)]),
    noticeDay: mayRenew && noticePeriod ? noticeAfter(renewals) : null,
    renews: mayRenew && automatic,
  };
}
