import { partyKey } from '../parties/names';
import type { Node } from '../../graph/model';
import { countOf, scaled, vectorAt, type Scaled, type Vectors } from '../../inference/vectors';
import { DAY_MS } from './bounds';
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

/** What the mentions of one report share. */
export interface Source {
  fingerprint: string;
  /** Mentions join only within one scope: all news, or one issuer's period. */
  scope: string;
  /** In days since 1970, if known. A filing has none, since its period says more. */
  day: number | null;
  topic: Scaled;
  opening: ReadonlySet<string>;
  /** The terms of its names and places. */
  named: ReadonlySet<string>;
  places: readonly string[];
}

/** A mention, ready to be compared. */
export interface Candidate extends Omit<Compared, 'terms' | 'traits' | 'repeats'>, Traits {
  terms: string[];
  meaning: Scaled;
  source: Source;
}

/** `vectors` are the report's: one for each mention, then that of its opening. A repeat is not compared. */
export function candidatesOf(
  report: Report,
  subject: Omit<Node<'Subject'>, 'sketch'>,
  vectors: Vectors,
  mentions: readonly Compared[],
): Candidate[] {
  const { fingerprint, isFiling, issuer, period, publishedOn } = report;
  const source: Source = {
    fingerprint,
    scope: !isFiling ? '' : issuer && period ? `${partyKey(issuer, false)} ${period}` : fingerprint,
    day: isFiling || publishedOn === null ? null : Date.parse(publishedOn) / DAY_MS,
    topic: scaled(vectorAt(vectors, countOf(vectors) - 1)),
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
        meaning: scaled(vectorAt(vectors, row)),
      }),
    );
}
