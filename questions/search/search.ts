import uniq from 'lodash/uniq';
import { repeatsWithin } from '../../corpus/duplicates';
import { contentWords } from '../../ingest/text/contentWords';
import { sentenceVectors } from '../../corpus/storedVectors';
import { and, eq, eqIfGiven, isIn, leadsTo, not, or, present, reachedFrom, type Filter } from '../../graph/filter';
import type { DocumentLabel, Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import type { Embed } from '../../inference/loadEncoder';
import { categoryName, sureAt } from '../categories';
import type { InCollection } from '../collections';
import { pageSize } from '../pages';
import { candidateOf } from './candidateOf';
import { nearestSentences } from './nearestSentences';
import { ranked } from './ranked';
import type { Sought } from './soughtAs';

export interface SearchScope extends InCollection {
  document?: string | null;
  /** With only one of the two, only that kind of document is searched. */
  contracts?: Filter;
  reports?: Filter;
  category?: string | null;
  first?: number | null;
}

export interface SearchHit {
  sentence: Node<'Sentence'>;
  score: number;
}

/** How many more sentences than were asked for are ranked, of those nearest in meaning and of those nearest in wording. */
const SPARE = 120;
/** How far down the order of wording, beyond the hits asked for, a sentence with no stored vector is still embedded. */
export const EMBEDDED = { inOne: 100, inAll: 4 };
const MOST_WORDS = 24;

/** The sentences nearest in meaning and wording, outside the document `except`. A copy of a document adds none. */
export async function search(
  store: Store,
  embed: Embed,
  sought: Sought,
  scope: SearchScope,
  except?: Pick<Node<'Contract'>, 'fingerprint'>,
): Promise<SearchHit[]> {
  const size = pageSize(scope);
  const [contracts, reports] = await Promise.all([
    documentsIn(store, 'Contract', scope, except),
    documentsIn(store, 'Report', scope, except),
  ]);
  const category = scope.category == null ? undefined : and(eq('name', categoryName(scope.category)), sureAt());
  const where = and(
    or(contracts.sentences, reports.sentences),
    category && reachedFrom('Category', 'sentence', category),
  );

  let wanted = or(eq('contract', scope.document ?? ''), eq('report', scope.document ?? ''));
  if (scope.document == null) {
    const all = await store.find('Contract', {
      where: contracts.documents,
      select: ['id', 'revision', 'models'],
      order: [['id', 'asc']],
    });
    const words = uniq(contentWords(sought.text)).sort((a, b) => b.length - a.length);
    const [worded, meant] = await Promise.all([
      store.sentencesWith(words.slice(0, MOST_WORDS), where, size + SPARE),
      nearestSentences(store, sought.answer, all, (size + SPARE) * (category ? 10 : 1)),
    ]);
    wanted = isIn('id', [...worded, ...meant]);
  }
  const sentences = await store.find('Sentence', { where: and(wanted, where) });
  const operative = sentences.filter(({ row }) => row !== null);
  const [vectors, clauses] = await Promise.all([
    sentenceVectors(store, operative),
    store.find('Clause', {
      where: isIn(
        'id',
        operative.map(({ clause }) => clause!),
      ),
      select: ['id', 'heading'],
    }),
  ]);
  const clauseOf = new Map(clauses.map((clause) => [clause.id, clause]));
  const candidates = sentences.map((each) => candidateOf(each, vectors.get(each.id), clauseOf.get(each.clause ?? '')));
  const hits = await ranked(
    sought,
    candidates,
    embed,
    size + (scope.document == null ? EMBEDDED.inAll : EMBEDDED.inOne),
  );
  return hits.slice(0, size).map(({ candidate: { sentence }, score }) => ({ sentence, score }));
}

/** The documents of one kind that are searched, and their sentences. */
async function documentsIn(
  store: Store,
  label: DocumentLabel,
  { document, collection, contracts, reports }: SearchScope,
  except?: Pick<Node<'Contract'>, 'fingerprint'>,
): Promise<{ documents: Filter; sentences: Filter }> {
  const [key, own, other] =
    label === 'Contract' ? (['contract', contracts, reports] as const) : (['report', reports, contracts] as const);
  const tests = [eqIfGiven('id', document), eqIfGiven('collection', collection), own ?? (other && or())];
  const [repeats, excepted] = await Promise.all([
    repeatsWithin(store, label, and(...tests)),
    except ? store.find(label, { where: eq('fingerprint', except.fingerprint), select: ['id'] }) : [],
  ]);
  const leftOut = [...repeats, ...excepted.map(({ id }) => id)];
  return {
    documents: and(...tests, not(isIn('id', leftOut))),
    sentences: and(
      tests.some(Boolean) ? leadsTo('Sentence', key, and(...tests)) : present(key),
      not(isIn(key, leftOut)),
    ),
  };
}
