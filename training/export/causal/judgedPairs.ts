import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import maxBy from 'lodash/maxBy';
import memoize from 'lodash/memoize';
import uniqBy from 'lodash/uniqBy';
import { analyseAll } from '../../../bench/analyseAll';
import { candidatesIn, sharedOf } from '../../../bench/causal/knownEvents';
import { readRecords, type Range } from '../../../bench/readRecords';
import type { Candidate } from '../../../corpus/events/Candidate';
import { DocumentKind } from '../../../graph/vocabulary';
import type { Reading } from '../../../ingest/read/Reading';

interface Place {
  file: string;
  record: number;
  range: Range;
}

export interface JudgedPair {
  a: Candidate;
  b: Candidate;
  same: boolean;
}

/** Model-labelled pairs of phrases in real news and filings, where the product still finds both. */
export async function judgedPairs(data: string): Promise<JudgedPair[]> {
  const pairs = readRecords<{ a: Place; b: Place; same: boolean }>('training/events/pairs.jsonl');
  const recordsOf = memoize((file: string): Pick<Reading, 'text' | 'title' | 'date'>[] =>
    file.endsWith('.jsonl') ? readRecords(join(data, file)) : [{ text: readFileSync(join(data, file), 'utf8') }],
  );
  const keyOf = ({ file, record }: Place): string => `${file} ${record}`;
  const places = uniqBy(
    pairs.flatMap(({ a, b }) => [a, b]),
    keyOf,
  );
  const analyses = await analyseAll(
    places.map(({ file, record }) => recordsOf(file)[record]!),
    { kind: DocumentKind.REPORT },
  );
  const found = new Map(
    analyses.map((analysis, i) => [
      keyOf(places[i]!),
      candidatesIn(analysis).map((candidate) => ({ candidate, mention: analysis.Mention![candidate.row]! })),
    ]),
  );
  const at = (place: Place): Candidate | undefined => {
    const best = maxBy(found.get(keyOf(place)), ({ mention }) => sharedOf(mention, place.range));
    return best && sharedOf(best.mention, place.range) >= 0.6 ? best.candidate : undefined;
  };
  return pairs.flatMap(({ same, ...pair }) => {
    const [a, b] = [at(pair.a), at(pair.b)];
    return a && b ? { a, b, same } : [];
  });
}
