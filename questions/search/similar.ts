import { storedVectors } from '../../corpus/storedVectors';
import { and, compare, eq, present } from '../../graph/filter';
import { documentOf } from '../../graph/ids';
import { getOne } from '../../graph/lookup';
import type { Store } from '../../graph/Store';
import type { Embed } from '../../inference/loadEncoder';
import { blend, vectorAt } from '../../inference/vectors';
import { BadQuestion } from '../BadQuestion';
import { search, type SearchHit, type SearchScope } from './search';
import { LONGEST_SEARCH } from './soughtAs';

/** The sentences of other documents that are most like a clause or a sentence. */
export async function similar(store: Store, embed: Embed, id: string, scope: SearchScope): Promise<SearchHit[]> {
  const passage = (await getOne(store, 'Clause', id)) ?? (await getOne(store, 'Sentence', id));
  if (!passage) throw new BadQuestion(`No clause or sentence has the id "${id}".`);
  const document = documentOf(id);
  const inside = and(eq('contract', document), compare('end', '>', passage.start), compare('start', '<', passage.end));
  const operative = await store.find('Sentence', { where: and(inside, present('row')), order: [['start', 'asc']] });
  const vectors = (await storedVectors(store, [document])).get(document);
  const text = passage.text.slice(0, LONGEST_SEARCH);
  // The stored vectors are of masked text, so the names in a clause do not decide what is like it.
  const vector =
    vectors && operative.length > 0
      ? blend(operative.map(({ row }) => [vectorAt(vectors, row!), 1]))
      : await embed([text]);
  const own = (await getOne(store, 'Contract', document)) ?? (await getOne(store, 'Report', document));
  return search(store, embed, { text, vector, answer: vector }, scope, own);
}
