import { periodAt } from '../corpus/term/termDates';
import { propertiesOf, type Node } from '../graph/model';
import { constant, firstOf, through, type Operand } from '../graph/values';
import { dayOf, hasStatus, TermStatus } from '../questions/portfolio/status';
import { computing, dated, flag, text } from './columns';
import type { Columns } from './Table';

type Term = Node<'Term'>;

const term = through(['term', 'Term']);

const keys = [...propertiesOf('Term').keys()].filter((key) => key !== 'sources');
const next = computing(
  Object.fromEntries(keys.map((key) => [key, term(key)])) as Record<keyof Term, Operand>,
  (terms: Term[]) => {
    const today = dayOf(null);
    return terms.map((each) => ({
      expiry: periodAt(each, today)?.expiry,
      noticeDay: periodAt(each, today, 'noticeDay')?.noticeDay,
    }));
  },
);

function statusToday(): Operand {
  return firstOf(Object.values(TermStatus).map((each) => [hasStatus([each], dayOf(null), term), constant(each)]));
}

export const TERM: Columns = {
  termStatus: text(`On the day that it is read: ${Object.values(TermStatus).join(', ')}.`, statusToday),
  ...dated('termStartsOn', 'When its term starts, as amended.', term('startsOn')),
  ...dated('termEndsOn', 'The end of the first term, or of the last extension.', term('endsOn')),
  termLength: text('The length of the first term, in ISO 8601: P36M.', term('length')),
  isPerpetual: flag('It says that it has no end.', term('perpetual')),
  renewal: text('AUTOMATIC, OPTION or BY_AGREEMENT.', term('renewal')),
  renewalLength: text('The length of one renewal.', term('renewalLength')),
  noticePeriod: text('How long before a renewal notice must be given.', term('noticePeriod')),
  ...dated('terminatedOn', 'When a termination in its family ends it.', term('terminatedOn')),
  ...dated(
    'nextExpiry',
    'The end of the period that is running, counting automatic renewals.',
    next(({ expiry }) => expiry),
  ),
  ...dated(
    'nextNoticeDay',
    'The first last day for notice that has not passed.',
    next(({ noticeDay }) => noticeDay),
  ),
};
