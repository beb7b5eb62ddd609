import fc from 'fast-check';
import { shifted } from '../corpus/term/periods';
import { periodAt } from '../corpus/term/termDates';
import { statusOn } from '../questions/portfolio/status';
import { anyDay, anyTerm, termWith } from './support/terms';

const yearly = { kind: 'AUTOMATIC', length: 'P12M' };

test.each([
  [
    'a contract that ended in 2019 renews every year',
    { end: '2019-12-31', renewal: yearly, notice: 'P60D' },
    '2027-01-15',
    'IN_FORCE',
    '2027-12-31',
    '2027-11-01',
  ],
  [
    'the last day is in the period',
    { end: '2019-12-31', renewal: yearly, notice: 'P3M' },
    '2026-12-31',
    'IN_FORCE',
    '2026-12-31',
    '2026-09-30',
  ],
  [
    "a month's end stays one",
    { end: '2019-06-30', renewal: { ...yearly, length: 'P6M' } },
    '2019-07-01',
    'IN_FORCE',
    '2019-12-31',
    null,
  ],
  [
    'a 30th does not drift after February',
    { end: '2021-01-30', renewal: { ...yearly, length: 'P1M' } },
    '2021-03-01',
    'IN_FORCE',
    '2021-03-30',
    null,
  ],
  [
    'the last renewal needs no notice',
    { end: '2019-12-31', renewal: { ...yearly, times: 2 }, notice: 'P1M' },
    '2021-05-01',
    'IN_FORCE',
    '2021-12-31',
    null,
  ],
  [
    'renewals run out',
    { end: '2019-12-31', renewal: { ...yearly, times: 2 } },
    '2022-01-01',
    'EXPIRED',
    undefined,
    undefined,
  ],
  [
    'a last day cuts a renewal short',
    { end: '2019-12-31', renewal: { ...yearly, atMost: '2021-06-30' } },
    '2021-02-01',
    'IN_FORCE',
    '2021-06-30',
    null,
  ],
  [
    'a total length ends them',
    { start: '2019-01-01', end: '2020-01-01', renewal: { ...yearly, atMost: 'P36M' } },
    '2022-01-02',
    'EXPIRED',
    undefined,
    undefined,
  ],
  [
    'the first renewal may be longer',
    { end: '2024-12-31', renewal: { ...yearly, firstLength: 'P24M' } },
    '2027-01-01',
    'IN_FORCE',
    '2027-12-31',
    null,
  ],
  [
    'a rolling term keeps its length',
    { start: '2020-03-01', end: '2023-03-01', renewal: { ...yearly, rolling: true }, notice: 'P30D' },
    '2021-06-01',
    'IN_FORCE',
    '2024-03-01',
    '2022-01-30',
  ],
  [
    'an option is not taken to be used',
    { end: '2019-12-31', renewal: { kind: 'OPTION', length: 'P12M', times: 1 } },
    '2020-06-01',
    'EXPIRED_UNLESS_RENEWED',
    undefined,
    undefined,
  ],
  [
    'going on with no periods has no expiry',
    { end: '2019-12-31', renewal: { kind: 'AUTOMATIC', length: null } },
    '2027-01-01',
    'IN_FORCE',
    undefined,
    undefined,
  ],
  [
    'a termination is the next expiry',
    { term: 'perpetual', terminated: '2025-06-30' },
    '2025-06-30',
    'IN_FORCE',
    '2025-06-30',
    null,
  ],
  [
    'and then ends it',
    { end: '2019-12-31', renewal: yearly, terminated: '2025-06-30' },
    '2025-07-01',
    'TERMINATED',
    undefined,
    undefined,
  ],
  ['a month lasts to its last day', { end: '2025-06' }, '2025-06-30', 'IN_FORCE', '2025-06', null],
  ['perpetual is not unknown', { term: 'perpetual' }, '2027-01-01', 'IN_FORCE', undefined, undefined],
  ['nor is silence perpetual', { start: '2020-01-01' }, '2027-01-01', 'UNKNOWN', undefined, undefined],
])('%s', (_, values, day, ...expected) => {
  const term = termWith(values);
  const period = periodAt(term, day);
  expect([statusOn(term, day), period?.expiry, period?.noticeDay]).toEqual(expected);
});

test('an expiry is never past, and holds for every day up to it', () => {
  fc.assert(
    fc.property(anyTerm, anyDay, (term, day) => {
      const period = periodAt(term, day);
      if (!period) return;
      expect(period.expiry >= day).toBe(true);
      expect(periodAt(term, period.expiry)).toEqual(period);
      expect(['IN_FORCE', 'NOT_STARTED']).toContain(statusOn(term, day));
      expect(periodAt(term, shifted(period.expiry, 'P1D', 1)) !== undefined).toBe(period.renews);
    }),
    { seed: 8, numRuns: 2000 },
  );
});

test('an end before the start is not the end of the term, however vague either is', () => {
  const severance = termWith({ start: '2009-04-03', end: '2009-03' });
  expect([severance.endsOn, statusOn(severance, '2020-01-01')]).toEqual([null, 'UNKNOWN']);
  expect(termWith({ start: '2009-04-03', end: '2009-04' }).endsOn).toBe('2009-04');
});
