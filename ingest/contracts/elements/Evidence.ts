import sortBy from 'lodash/sortBy';
import type { Found } from '../../../corpus/facts/Findings';
import { finderOf, oneLine, type Range } from '../../text/Range';
import type { Structure } from '../readStructure';
import type { Tag, Tagged } from './tags';

const AROUND = 300;

/** What the tagger marked in a contract, with the words around it. */
export class Evidence {
  private readonly sentenceAt: (offset: number) => Range | undefined;

  constructor(
    readonly structure: Structure,
    readonly spans: readonly Tagged[],
  ) {
    this.sentenceAt = finderOf(structure.sentences);
  }

  tagged(...tags: Tag[]): Tagged[] {
    return this.spans.filter(({ tag }) => tags.includes(tag));
  }

  /** The words of its sentence before it, on one line. */
  before({ start }: Range): string {
    return oneLine(this.structure.flow.slice(Math.max(start - AROUND, this.sentenceAt(start)?.start ?? 0), start));
  }

  /** The words of its sentence after it, on one line. */
  after({ end }: Range): string {
    return oneLine(this.structure.flow.slice(end, Math.min(end + AROUND, this.sentenceAt(end - 1)?.end ?? end)));
  }
}

/** Of those about as sure as the surest, the first: a contract states a thing before it refers to it. */
export function firstSure<T extends Pick<Found, 'confidence' | 'value'>>(
  readings: readonly (T | undefined)[],
): T | undefined {
  const all = readings.filter((each) => each !== undefined);
  const surest = Math.max(...all.map(({ confidence }) => confidence));
  return sortBy(
    all.filter(({ confidence }) => confidence >= surest - 0.1),
    ({ value }) => value === null,
  )[0];
}
