import sortBy from 'lodash/sortBy';
import { storedVectors } from '../../corpus/storedVectors';
import type { Store } from '../../graph/Store';
import type { Embed } from '../../inference/loadEncoder';
import { cosineOf, scaled, vectorAt, type Scaled } from '../../inference/vectors';
import { pageSize } from '../pages';
import { checkScope, ENDS, linksFrom, type Direction, type Link, type LinkScope } from './links';
import { sourcesOf } from './sources';
import { eventsMeant } from './starts';

export interface FactorsQuestion extends LinkScope {
  event?: string | null;
  about?: string | null;
  first?: number | null;
}

/** One sort of cause or effect, such as higher fuel costs, whenever and wherever it happened. */
export interface Factor {
  label: string;
  /** Surest first. */
  links: Link[];
  independentSources: number;
}

const MOST_SUBJECTS = 400;
const MOST_LINKS = 600;
const LEAST_COSINE = 0.68;

/** The sorts of cause or effect that most sources give for a subject. */
export async function commonest(
  store: Store,
  embed: Embed,
  direction: Direction,
  question: FactorsQuestion,
): Promise<Factor[]> {
  checkScope(question);
  const count = pageSize(question);
  const subjects = await eventsMeant(store, embed, question, ['event', 'about'], MOST_SUBJECTS);
  const found = await linksFrom(store, [...subjects.keys()], direction, question);
  const links = sortBy(found, ({ confidence }) => -confidence).slice(0, MOST_LINKS);
  const reports = links.flatMap(({ statements }) => statements.map(({ report }) => report));
  const [vectors, bySource] = await Promise.all([storedVectors(store, reports), sourcesOf(store, reports)]);

  const { far } = ENDS[direction];
  const sorts: { first: Link; meaning: Scaled; links: Link[] }[] = [];
  for (const link of links) {
    const { report, ends } = link.statements[0]!;
    const meaning = scaled(vectorAt(vectors.get(report) ?? new Int8Array(), ends[far].row));
    const sort = sorts.find(
      ({ first, meaning: other }) =>
        first.kind === link.kind &&
        first.stance === link.stance &&
        (first[far].id === link[far].id ||
          (first[far].trend === link[far].trend && cosineOf(meaning, other) >= LEAST_COSINE)),
    );
    if (sort) sort.links.push(link);
    else sorts.push({ first: link, meaning, links: [link] });
  }
  const factors = sorts.map(({ first, links: alike }) => ({
    label: first[far].label,
    links: alike,
    independentSources: bySource(alike.flatMap(({ statements }) => statements)).length,
  }));
  return sortBy(
    factors,
    ({ independentSources }) => -independentSources,
    ({ links: alike }) => -alike.length,
  ).slice(0, count);
}
