import DataLoader from 'dataloader';
import groupBy from 'lodash/groupBy';
import memoize from 'lodash/memoize';
import sortBy from 'lodash/sortBy';
import { assess, subjectsOf, type Assessment, type Subject } from '../../corpus/rarity/assess';
import type { Peer } from '../../corpus/rarity/panel';
import { Peers } from '../../corpus/rarity/Peers';
import type { Comparing } from '../../corpus/Stage';
import { storedVectorNodes } from '../../corpus/storedVectors';
import { and, compare, isIn, type Filter } from '../../graph/filter';
import { partId } from '../../graph/ids';
import { getMany, neighbours } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { ElementKind } from '../../graph/vocabulary';
import { cosine, vectorAt } from '../../inference/vectors';
import { maskerFor } from '../../ingest/contracts/masking';
import { SURE_OF_TOPIC } from '../../ingest/contracts/topics/findTopics';
import { plain } from '../../ingest/text/wording';
import { requireComparable } from '../requireComparable';
import type { SearchHit } from '../search/search';

const MASK = /\b(?:ORGANIZATION|PERSON|DATE|MONEY|ADDRESS|PLACE|PERCENT)\b/g;
const SHOWN_AS: Partial<Record<string, string>> = { ORGANIZATION: 'party', PERSON: 'name', MONEY: 'amount' };

function loaderOf<T>(find: (ids: readonly string[]) => Promise<Map<string, T>>): DataLoader<string, T | undefined> {
  return new DataLoader(async (ids) => {
    const found = await find(ids);
    return ids.map((id) => found.get(id));
  });
}

/** The stored contracts, or those that pass a filter, as one question sees them. It reads each thing once. */
export class Yardstick {
  private readonly vectors = loaderOf((ids) => storedVectorNodes(this.store, ids));
  private readonly sentences = loaderOf((ids) => getMany(this.store, 'Sentence', ids));
  private readonly elements = loaderOf(
    async (ids) =>
      new Map(Object.entries(groupBy(await neighbours(this.store, 'Element', 'contract', ids), 'contract'))),
  );

  constructor(
    readonly store: Store,
    private readonly models: Comparing,
    private readonly narrowedBy?: Filter,
  ) {}

  readonly peersOf = memoize((type: string | null) => Peers.of(this.store, type, this.narrowedBy));

  /** The topics that a panel's members surely deal with. */
  readonly topicsIn = memoize((panel: readonly Peer[]) => {
    const members = isIn(
      'contract',
      panel.map(({ id }) => id),
    );
    return this.store.find('Topic', { where: and(members, compare('confidence', '>=', SURE_OF_TOPIC)) });
  });

  /** Nothing if it has just been removed. */
  readonly assessStored = memoize(
    async (contract: Node<'Contract'>) => {
      const [subject] = await subjectsOf(this.store, [contract]);
      if (!subject) await requireComparable(this.store, [contract.id]);
      return subject && this.assess(subject, contract.contractType);
    },
    ({ id }) => id,
  );

  async assess(subject: Subject, type: string | null): Promise<Assessment> {
    return (await assess(this.store, this.models, [subject], await this.peersOf(type)))[0]!;
  }

  sentence(id: string): Promise<Node<'Sentence'> | undefined> {
    return this.sentences.load(id);
  }

  /** The sentence most like a row in each of the peers that come nearest, with its cosine. */
  async nearest({ subject, comparison, matches }: Assessment, row: number, count: number): Promise<SearchHit[]> {
    const own = vectorAt(subject.vectors, row);
    const peers = sortBy(comparison.peers, (peer) => -matches.in(peer)[row]!).slice(0, count);
    const hits = peers.map(async ({ id }) => {
      const stored = await this.vectors.load(id);
      if (!stored?.sentences) return [];
      const scores = stored.sentences.map((_, i) => cosine(own, vectorAt(stored.data, i)));
      const score = scores.reduce((a, b) => Math.max(a, b));
      const sentence = await this.sentence(partId(id, 'Sentence', stored.sentences[scores.indexOf(score)]!));
      return sentence ? [{ sentence, score: Math.min(1, score) }] : [];
    });
    return (await Promise.all(hits)).flat();
  }

  /** A peer's words as they may be shown to the other side of another deal: without its names, dates and amounts. */
  async anonymous({ contract, text }: Node<'Sentence'>): Promise<string> {
    const parties = ((await this.elements.load(contract!)) ?? []).flatMap(
      ({ kind, value, isPerson, definedName, role }) =>
        kind === ElementKind.PARTY
          ? [value, role === definedName?.toLowerCase() ? null : definedName].flatMap((name) =>
              name ? { name, isPerson: isPerson ?? false } : [],
            )
          : [],
    );
    const masked = maskerFor(parties, text)(plain(text));
    return masked.replace(MASK, (mask) => (text.includes(mask) ? mask : `[${SHOWN_AS[mask] ?? mask.toLowerCase()}]`));
  }
}
