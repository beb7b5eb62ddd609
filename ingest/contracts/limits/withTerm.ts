import type { Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import { finderOf } from '../../text/Range';
import { findContractDates } from '../elements/dates';
import { Evidence } from '../elements/Evidence';
import type { Tagged } from '../elements/tags';
import type { Limiting } from './limitsIn';
import { termSpans } from './termSpans';

const [PLAIN, FAINT] = [0.8, 0.1];

export function isEnd({ kind }: Found): boolean {
  return kind === ElementKind.TERMINATION_DATE;
}

/** Where the tagger found no term, and in an amendment, it is also read from the sentences that state one. */
export function withTerm(tagged: Evidence, limits: readonly Limiting[], amends: boolean): [Evidence, Found[]] {
  const { structure } = tagged;
  const isTerm = ({ tag }: Tagged): boolean => tag === 'TERM' || tag === 'END';
  const chanceAt = finderOf(limits);
  // What the tagger marks in a sentence that states no term yields to a sentence that plainly does.
  const isPlain = limits.some(({ chances }) => Math.max(chances.fixed, chances.perpetual) > PLAIN);
  const spans = tagged.spans.filter(
    (span) => !isPlain || !isTerm(span) || (chanceAt(span.start)?.chances.fixed ?? 0) > FAINT,
  );
  const kept = new Evidence(structure, spans);
  const dates = findContractDates(kept, amends);
  if (!amends && dates.some(isEnd)) return [kept, dates];
  const read = termSpans(structure.flow, limits).filter(({ tag }) => tag === 'END' || kept.tagged('TERM').length === 0);
  const evidence = new Evidence(structure, [...spans, ...read]);
  return [evidence, read.length > 0 ? findContractDates(evidence, amends) : dates];
}
