import min from 'lodash/min';
import type { Node } from '../../graph/model';
import { RenewalKind } from '../../graph/portfolioVocabulary';
import { ElementKind, ElementStatus } from '../../graph/vocabulary';
import { endOf, isBefore } from '../events/bounds';
import { PERPETUAL } from '../facts/Findings';
import type { CurrentValue, Standing } from '../families/CurrentValue';
import { FOR_EVER, periodsUntil, shifted, termEnd } from './periods';
import { expiryAfter } from './termDates';

const { EFFECTIVE_DATE, TERMINATION_DATE, TERM, RENEWAL, NOTICE_PERIOD } = ElementKind;

export const TERM_KINDS = [EFFECTIVE_DATE, TERM, TERMINATION_DATE, RENEWAL, NOTICE_PERIOD];

/** Any contract can be renewed by agreement, so that alone is not to renew. */
export const RENEWING = [RenewalKind.AUTOMATIC, RenewalKind.OPTION];

/** A term from its values as they stand, and from what a termination says of when it ends. */
export function termOf(contract: string, values: Standing, termination?: CurrentValue): Node<'Term'> {
  const valueOf = (kind: ElementKind): string | null => values.get(kind)?.value ?? null;
  const [startsOn, length, renewal] = [valueOf(EFFECTIVE_DATE), valueOf(TERM), values.get(RENEWAL)?.renewal];
  // What ended before the contract began is something else, such as the job that a severance follows.
  const isAnother =
    isBefore(valueOf(TERMINATION_DATE), startsOn) && values.get(TERMINATION_DATE)?.status !== ElementStatus.CORRECTED;
  const endsOn = isAnother ? null : valueOf(TERMINATION_DATE);
  const perpetual = length === PERPETUAL && endsOn === null;
  const automatic = renewal?.kind === RenewalKind.AUTOMATIC;
  const periods = {
    endsOn: endsOn ?? '',
    renewalLength: renewal?.length ?? null,
    firstRenewalLength: renewal?.firstLength ?? null,
  };
  const bound = renewal?.atMost?.startsWith('P') ? startsOn && termEnd(startsOn, renewal.atMost) : renewal?.atMost;
  const isPeriodic = endsOn && renewal?.length;
  const allowed =
    bound && isPeriodic
      ? periodsUntil(shifted(bound, 'P1D', -1), renewal.length!, (n) => expiryAfter(periods, n))
      : undefined;
  const times = min([renewal?.times ?? undefined, allowed]) ?? null;
  const afterPeriods = !renewal ? endsOn : times === null ? FOR_EVER : isPeriodic ? expiryAfter(periods, times) : null;
  const afterAll = afterPeriods && bound && bound > (endsOn ?? '') ? min([afterPeriods, bound]) : afterPeriods;
  const lastDay = termination ? termination.value : perpetual ? FOR_EVER : automatic ? afterAll : endsOn;
  const unbounded = (day: string | null): string | null => day && endOf(day);
  return {
    id: contract,
    contract,
    ...periods,
    startsOn,
    endsOn,
    length: length?.startsWith('P') ? length : null,
    perpetual,
    renewal: renewal?.kind ?? null,
    renewalTimes: times,
    rolling: renewal?.rolling ?? false,
    noticePeriod: valueOf(NOTICE_PERIOD),
    terminatedOn: termination?.value ?? null,
    // Renewals of a length that is not known carry it at least to the end of the first term.
    inForceUntil: unbounded(lastDay ?? (termination ? null : endsOn)),
    renewableUntil: renewal && endsOn && !termination ? unbounded(afterAll ?? FOR_EVER) : null,
    sources: JSON.stringify([
      ...TERM_KINDS.flatMap((kind) => values.get(kind) ?? []),
      ...(termination ? [termination] : []),
    ]),
  };
}
