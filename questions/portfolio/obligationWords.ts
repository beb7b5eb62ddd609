import chunk from 'lodash/chunk';
import type { Node } from '../../graph/model';
import type { Quote } from '../../graph/quoter';
import { oneLine, type Range } from '../../ingest/text/Range';

/** An obligation keeps each of its parts as starts and ends, in turn. */
export function rangesIn(bounds: readonly number[]): Range[] {
  return chunk(bounds, 2).map(([start, end]) => ({ start: start!, end: end! }));
}

/** In the contract's own words, with a lead-in put before its item and a shared subject before its second act. */
export function obligationSummary({ subject, opening, action }: Node<'Obligation'>, quote: Quote): string {
  const [lead, act] = [opening, action].map((bounds) => oneLine(quote(rangesIn(bounds)[0]!).text)) as [string, string];
  const isBare = lead !== '' && !lead.includes(subject) && !/^(?:it|he|she)\b/i.test(lead);
  return [isBare && subject, lead.replace(/^it\b/i, () => subject).replace(/[,:]+$/, ''), act]
    .filter(Boolean)
    .join(' ');
}
