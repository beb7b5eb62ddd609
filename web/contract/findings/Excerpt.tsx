import truncate from 'lodash/truncate';
import type { ReactNode } from 'react';
import { placeOf, wordsOf, type Range, type Reading } from '../text/Reading';

export function citeOf(reading: Reading, range: Range): string {
  const { citation, heading, page } = placeOf(reading, range);
  return [citation, heading && shortened(heading, 32)].filter(Boolean).join(' ') || (page ? `p. ${page}` : 'View');
}

export function shortened(words: string, length: number): string {
  return truncate(words, { length, separator: ' ', omission: ' …' });
}

export function Excerpt({ reading, of, length = 220 }: { reading: Reading; of: Range; length?: number }): ReactNode {
  return <p className="quoted">{shortened(wordsOf(reading, of), length)}</p>;
}
