import { randomUUID } from 'node:crypto';
import { asWriter } from '../corpus/relate';
import { create, deleteIds, deleteWhere } from '../graph/changes';
import { and, eq, eqIfGiven, isIn, not, reachedFrom, type Filter } from '../graph/filter';
import { contractNodes, getOne } from '../graph/lookup';
import type { Node } from '../graph/model';
import type { Store } from '../graph/Store';
import type { Decision } from '../graph/vocabulary';
import { wordingOf } from '../ingest/placeVerdicts';
import { BadQuestion } from './BadQuestion';
import type { InCollection } from './collections';
import { pageOf, type Page, type PageRequest } from './pages';

export const LONGEST_NOTE = 5000;

export enum Standing {
  ACCEPTED = 'ACCEPTED',
  FLAGGED = 'FLAGGED',
  UNJUDGED = 'UNJUDGED',
}

/** A clause that has changed since it was judged is to be judged again, and keeps its flag until then. */
export function clausesStanding(standing: Standing): Filter {
  const judged = (where: Filter): Filter => reachedFrom('Verdict', 'clause', where);
  if (standing === Standing.UNJUDGED) return not(judged(eq('outdated', false)));
  return judged(and(eq('decision', standing), standing === Standing.ACCEPTED ? eq('outdated', false) : undefined));
}

/** `quote` guards against an id that has come to mean another clause since it was read. */
export function judgeClause(
  store: Store,
  said: { clause: string; decision: Decision; note?: string | null; quote?: string | null },
): Promise<Node<'Verdict'>> {
  const note = said.note?.trim().toWellFormed() || null;
  if (note && note.length > LONGEST_NOTE) throw new BadQuestion(`A note may have ${LONGEST_NOTE} characters at most.`);
  return asWriter(store, async (held) => {
    const clause = await getOne(held, 'Clause', said.clause);
    if (!clause) throw new BadQuestion(`No clause has the id "${said.clause}".`);
    if (said.quote != null && said.quote !== clause.text)
      throw new BadQuestion('The clause has changed since you read it. Read it again before you judge it.');
    const { Sentence: sentences } = await contractNodes(held, clause.contract, ['Sentence']);
    const verdict = {
      id: randomUUID(),
      contract: clause.contract,
      clause: clause.id,
      decision: said.decision,
      note,
      made: new Date().toISOString(),
      wording: wordingOf(clause, sentences),
      citation: clause.citation,
      start: clause.start,
      outdated: false,
    };
    await held.write([deleteWhere('Verdict', eq('clause', clause.id)), create('Verdict', [verdict])]);
    return verdict;
  });
}

export function withdrawVerdict(store: Store, id: string): Promise<Node<'Verdict'>> {
  return asWriter(store, async (held) => {
    const verdict = await getOne(held, 'Verdict', id);
    if (!verdict) throw new BadQuestion(`No verdict has the id "${id}".`);
    await held.write([deleteIds('Verdict', [id])]);
    return verdict;
  });
}

export interface VerdictQuestion extends PageRequest, InCollection {
  contract?: string | null;
  decision?: Decision | null;
  outdated?: boolean | null;
}

export async function verdicts(store: Store, question: VerdictQuestion): Promise<Page<Node<'Verdict'>>> {
  const { collection } = question;
  const within =
    collection == null
      ? undefined
      : await store.find('Contract', { where: eq('collection', collection), select: ['id'] });
  const where = and(
    ...(['contract', 'decision', 'outdated'] as const).map((key) => eqIfGiven(key, question[key])),
    within &&
      isIn(
        'contract',
        within.map(({ id }) => id),
      ),
  );
  return pageOf(
    store,
    'Verdict',
    where,
    [
      ['made', 'desc'],
      ['id', 'asc'],
    ],
    question,
  );
}
