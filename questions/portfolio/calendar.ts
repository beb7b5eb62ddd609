import { endOf } from '../../corpus/events/bounds';
import { periodAt } from '../../corpus/term/termDates';
import { and, compare, eq, leadsTo, or, present, not, type Filter } from '../../graph/filter';
import type { Node } from '../../graph/model';
import { RenewalKind } from '../../graph/portfolioVocabulary';
import type { Store } from '../../graph/Store';
import { BadQuestion } from '../BadQuestion';
import { pageOfList, type Page, type PageRequest } from '../pages';
import { familiesIn, type Scope } from './Scope';
import { dayOf } from './status';

export enum KeyDateKind {
  EXPIRY = 'expiry',
  NOTICE = 'noticeDay',
}

export interface KeyDate {
  id: string;
  kind: KeyDateKind;
  date: string;
  expiry: string;
  renews: boolean;
  term: Node<'Term'>;
}

export interface Span extends Scope, PageRequest {
  from?: string | null;
  to: string;
  kind?: KeyDateKind | null;
}

/** Each term's first expiry and first day for notice within a span of time, in order of date. */
export async function calendar(
  store: Store,
  where: Filter | undefined,
  span: Span,
): Promise<Page<KeyDate> & { unknown: () => Promise<number>; noticeUnknown: () => Promise<number> }> {
  const from = span.from ? `${span.from}-01-01`.slice(0, 10) : dayOf(null);
  if (endOf(span.to) < from)
    throw new BadQuestion(`"to" is ${span.to}, which is before ${from}. Give an earlier "from" or a later "to".`);
  const inScope = leadsTo('Term', 'contract', leadsTo('Contract', 'family', familiesIn(where, span)));
  const terms = await store.find('Term', { where: and(compare('inForceUntil', '>', from), inScope) });
  const dates = terms.flatMap((term) =>
    (span.kind ? [span.kind] : Object.values(KeyDateKind)).flatMap((kind) => {
      const period = periodAt(term, from, kind);
      const date = period?.[kind];
      return date && date <= endOf(span.to)
        ? { id: `${term.id} ${kind}`, kind, date, expiry: period.expiry, renews: period.renews, term }
        : [];
    }),
  );
  const undated = and(
    not(present('terminatedOn')),
    eq('perpetual', false),
    or(not(present('endsOn')), not(present('inForceUntil'))),
  );
  return {
    ...pageOfList(dates, ({ date }) => date, span),
    unknown: () => store.count('Term', and(undated, inScope)),
    noticeUnknown: () =>
      store.count(
        'Term',
        and(
          eq('renewal', RenewalKind.AUTOMATIC),
          present('renewalLength'),
          not(present('noticePeriod')),
          compare('inForceUntil', '>', from),
          inScope,
        ),
      ),
  };
}
