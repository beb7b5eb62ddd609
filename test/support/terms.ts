import fc from 'fast-check';
import { termOf } from '../../corpus/term/termOf';

export function termWith({ start, end, term, renewal, notice, terminated }: any, id = 'a') {
  const value = (kind: string, value: string, details = {}): any => ({ kind, value, sentences: [], ...details });
  const values = [
    start && value('EFFECTIVE_DATE', start),
    end && value('TERMINATION_DATE', end),
    term && value('TERM', term),
    renewal && value('RENEWAL', '', { renewal: { times: null, rolling: false, ...renewal } }),
    notice && value('NOTICE_PERIOD', notice),
  ].filter(Boolean);
  return termOf(
    id,
    new Map(values.map((each) => [each.kind, each])),
    terminated && value('TERMINATION_DATE', terminated),
  );
}

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 3 });
const length = fc.constantFrom('P1M', 'P6M', 'P12M', 'P60M', 'P7D', 'P90D');

export const anyDay = fc
  .integer({ min: 14_000, max: 23_000 })
  .map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10));

export const anyTerm = fc
  .record({
    start: maybe(anyDay),
    end: maybe(anyDay),
    term: fc.constantFrom(undefined, 'perpetual'),
    renewal: maybe(
      fc.record({
        kind: fc.constantFrom('AUTOMATIC', 'OPTION'),
        length,
        firstLength: maybe(length),
        times: fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 }),
      }),
    ),
    notice: maybe(length),
    terminated: fc.oneof(fc.constant(undefined), fc.constant(undefined), anyDay),
  })
  .map((values) => termWith(values));
