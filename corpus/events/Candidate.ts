import { partyKey } from '../parties/names';
import type { Node } from '../../graph/model';
import { countOf, inverseNorm, vectorAt, type Vectors } from '../../inference/vectors';
import type { Traits } from './Traits';

export const COMPARED = [
  'id',
  'report',
  'row',
  'terms',
  'traits',
  'happened',
  'earliest',
  'latest',
  'trend',
  'places',
  'firm',
  'newsOn',
  'repeats',
] as const;
export const OF_REPORT = ['id', 'publishedOn', 'fingerprint', 'isFiling', 'issuer', 'period'] as const;

type Compared = Pick<Node<'Mention'>, (typeof COMPARED)[number]>;
type Report = Pick<Node<'Report'>, (typeof OF_REPORT)[number]>;

/** A vector with the inverse of its length. */
export interface Direction {
  vector: Vectors;
  scale: number;
}

/** What the mentions of one report share. */
export interface Source {
  id: string;
  fingerprint: string;
  /** Mentions join only within one scope: all news, or one issuer's period. */
  scope: string;
  /** In days since 1970, if known. A filing has none, since its period says more. */
  day: number | null;
  topic: Direction;
  opening: ReadonlySet<string>;
  /** The terms of its names and places. */
  named: ReadonlySet<string>;
  places: readonly string[];
}

/** A mention, ready to be compared. */
export interface Candidate extends Omit<Compared, 'terms' | 'traits' | 'repeats'>, Traits {
  terms: string[];
  meaning: Direction;
  source: Source;
}

export const DAY_MS = 86_400_000;

const directionOf = (vector: Vectors): Direction => ({ vector, scale: inverseNorm(vector) });

/** `vectors` are the report's: one for each mention, then that of its opening. A repeat is not compared. */
export function candidatesOf(
  report: Report,
  subject: Omit<Node<'Subject'>, 'sketch'>,
  vectors: Vectors,
  mentions: readonly Compared[],
): Candidate[] {
  const { id, fingerprint, isFiling, issuer, period, publishedOn } = report;
  const source: Source = {
    id,
    fingerprint,
    scope: !isFiling ? '' : issuer && period ? `${partyKey(issuer, false)} ${period}` : fingerprint,
    day: isFiling || publishedOn === null ? null : Date.parse(publishedOn) / DAY_MS,
    topic: directionOf(vectorAt(vectors, countOf(vectors) - 1)),
    opening: new Set(subject.opening),
    named: new Set([...subject.names, ...subject.places]),
    places: subject.places,
  };
  // Spreading would leave them slow dictionaries, and each is read thousands of times.
  return mentions
    .filter(({ repeats }) => repeats === null)
    .map(({ id, report, row, happened, earliest, latest, trend, places, firm, newsOn, terms, traits }) =>
      Object.assign(JSON.parse(traits) as Traits, {
        ...{ id, report, row, happened, earliest, latest, trend, places, firm, newsOn, source },
        terms: terms === '' ? [] : terms.split(' '),
        meaning: directionOf(vectorAt(vectors, row)),
      }),
    );
}
