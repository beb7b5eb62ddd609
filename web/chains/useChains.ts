import { keepPreviousData, useQuery, useQueryClient, type QueryClient } from '@tanstack/react-query';
import uniqBy from 'lodash/uniqBy';
import { ask, type Operation } from '../api/ask';
import {
  ChainsDocument,
  EventLinksDocument,
  type CardFragment,
  type ChainFragment,
  type ChainsQueryVariables,
  type LinkFragment,
} from '../api/operations';
import type { Answer } from '../api/useAnswer';
import { linkKey, type Asked, type Side } from './Asked';

const LINKS_AN_OPENING = 5;

export interface Found {
  chains: ChainFragment[];
  hasMore: boolean;
  /** The event that was asked about by id. */
  start: CardFragment | null;
  /** The ids of the events that the chains were sought from. */
  origins: string[];
  /** Those of the chains, and then those of the openings. */
  links: LinkFragment[];
  /** The openings, with the ids that their events have now. */
  openings: Asked['openings'];
}

export function linksAt(links: readonly LinkFragment[], side: Side, id: string): LinkFragment[] {
  return links.filter((link) => link[side === 'causes' ? 'effect' : 'cause'].id === id);
}

/** The chains and the openings come as one answer, so that the graph is laid out once. Each part is cached alone. */
export function useChains(asked: Asked, enabled: boolean): Answer<Found> {
  const { about, event, to, way, depth, chains, scope, openings } = asked;
  const variables: ChainsQueryVariables = {
    about,
    event,
    to,
    causes: way === 'causes' || way === 'both',
    effects: way === 'effects' || way === 'both',
    paths: way === 'paths',
    maxLinks: depth,
    first: way === 'both' ? Math.ceil((2 * chains) / 3) : chains,
    ...scope,
  };
  const answers = useQueryClient();
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ['chains', variables, openings],
    queryFn: () => find(answers, variables, asked),
    placeholderData: keepPreviousData,
    enabled,
  });
  const question = { query: ChainsDocument.toString(), variables };
  return { data, error, outdated: isPlaceholderData, retry: () => void refetch(), question };
}

async function find(answers: QueryClient, question: ChainsQueryVariables, asked: Asked): Promise<Found> {
  const cached = <Data, Variables>(operation: Operation<Data, Variables>, variables: Variables): Promise<Data> =>
    answers.fetchQuery({
      queryKey: [{ query: operation.toString(), variables }],
      queryFn: () => ask(operation, variables),
    });
  const [{ causes = [], effects = [], paths = [] }, start] = await Promise.all([
    cached(ChainsDocument, question),
    asked.event === null ? null : cached(EventLinksDocument, { id: asked.event, ...asked.scope }),
  ]);
  const chains = uniqBy([...causes, ...effects, ...paths], (chain) => chain.links.map(linkKey).join());
  const links = new Map(chains.flatMap((chain) => chain.links.map((link) => [linkKey(link), link])));
  const openings: Found['openings'] = [];
  for (const { side, id } of asked.openings) {
    const first = linksAt([...links.values()], side, id).length + LINKS_AN_OPENING;
    const { event } = await cached(EventLinksDocument, { id, [side]: first, ...asked.scope });
    openings.push({ side, id: event?.id ?? id });
    const beyond = event ? [...event.leadingTo.nodes, ...event.leadingFrom.nodes] : [];
    for (const link of beyond.filter((each) => !links.has(linkKey(each))).slice(0, LINKS_AN_OPENING))
      links.set(linkKey(link), link);
  }
  return {
    chains,
    hasMore: [causes, effects, paths].some(({ length }) => length === question.first),
    start: start?.event ?? null,
    origins: [
      ...[...effects, ...paths].map((chain) => chain.links[0]!.cause.id),
      ...[...causes, ...paths].map((chain) => chain.links.at(-1)!.effect.id),
      ...(start?.event ? [start.event.id] : []),
    ],
    links: [...links.values()],
    openings,
  };
}
