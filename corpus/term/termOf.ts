import type { Node } from '../../graph/model';
import { RenewalKind } from '../../graph/portfolioVocabulary';
import { ElementKind } from '../../graph/vocabulary';
import { endOf } from '../events/bounds';
import { PERPETUAL } from '../facts/Findings';
import type { CurrentValue, Standing } from '../families/CurrentValue';
import { FOR_EVER, renewedEnd } from './periods';

const { EFFECTIVE_DATE, TERMINATION_DATE, TERM, RENEWAL, NOTICE_PERIOD } = ElementKind;

export const TERM_KINDS = [EFFECTIVE_DATE, TERM, TERMINATION_DATE, RENEWAL, NOTICE_PERIOD];

/** Any contract can be renewed by agreement, so that alone is not to renew. */
export const RENEWING = [RenewalKind.AUTOMATIC, RenewalKind.OPTION];

/** A term from its values as they stand, and from what a termination says of when it ends. */
export function termOf(contract: string, values: Standing, termination?: CurrentValue): Node<'Term'> {
  const valueOf = (kind: ElementKind): string | null => values.get(kind)?.value ?? null;
  const [endsOn, length, renewal] = [valueOf(TERMINATION_DATE), valueOf(TERM), values.get(RENEWAL)?.renewal];
  const perpetual = length === PERPETUAL && endsOn === null;
  const automatic = renewal?.kind === RenewalKind.AUTOMATIC;
  const afterAll = !renewal
    ? endsOn
    : renewal.times === null
      ? FOR_EVER
      : endsOn && renewal.length && renewedEnd(endsOn, renewal.length, renewal.times);
  const lastDay = termination ? termination.value : perpetual ? FOR_EVER : automatic ? afterAll : endsOn;
  const unbounded = (day: string | null): string | null => day && endOf(day);
  return {
    id: contract,
    contract,
    startsOn: valueOf(EFFECTIVE_DATE),
    endsOn,
    length: length?.startsWith('P') ? length : null,
    perpetual,
    renewal: renewal?.kind ?? null,
    renewalLength: renewal?.length ?? null,
    renewalTimes: renewal?.times ?? null,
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
