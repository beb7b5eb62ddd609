import chunk from 'lodash/chunk';
import type { Node } from '../../graph/model';
import type { Quote } from '../../graph/quoter';
import { oneLine, type Range } from '../../ingest/text/Range';

/** An obligation keeps each of its parts as starts and ends, in turn. */
export function rangesIn(bounds: readonly number[]): Range[] {
  return chunk(bounds, 2).map(([start, end]) => ({ start: start!, end: end! }));
}

/** In the contract's own words, with a lead-in put before its item and a shared subject before its second act. */
export function obligationSummary(
  { subject, opening, action }: Pick<Node<'Obligation'>, 'subject' | 'opening' | 'action'>,
  quote: Quote,
): string {
  const parts = rangesIn([...opening, ...action]).map(({ start, end }, i, all) => {
    const next = all[i + 1]?.start ?? end;
    const words = oneLine(quote({ start, end: next > end && next - end <= 2 ? next : end }).text);
    return words.replace(/:$|; (?:and|or)$/, '');
  });
  const lead = parts[0]!.replace(/^it\b/i, () => subject);
  const isBare = lead !== '' && !lead.includes(subject);
  return [isBare && subject, lead, ...parts.slice(1)].filter(Boolean).join(' ');
}
