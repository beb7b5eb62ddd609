import truncate from 'lodash/truncate';
import { withoutMarker } from '../../../ingest/text/marker';
import { plain } from '../../../ingest/text/wording';
import type { Passage } from '../Review';

/** Where a lawyer would look for it: "7.2(a)", or failing a number, its page. */
export function citeOf({ citation, page }: Passage): string {
  return citation ?? (page ? `p. ${page}` : 'View');
}

export function shortened(text: string, length: number): string {
  return truncate(text, { length, separator: ' ', omission: ' …' });
}

export function excerpt(text: string, length: number): string {
  return shortened(withoutMarker(plain(text)), length);
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
