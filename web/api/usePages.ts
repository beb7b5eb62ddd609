import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { ask, type Operation } from './ask';
import type { Answer } from './useAnswer';

interface Connection {
  nodes: unknown[];
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface Paged {
  first?: number | null;
  after?: string | null;
}

/** `data` is the first page, with the nodes of all those fetched so far. */
export interface Pages<List extends Connection = Connection> extends Answer<List> {
  /** Undefined after the last page. */
  more?: () => void;
  fetchingMore: boolean;
  /** Every node of the list, for an export. */
  all: () => Promise<List['nodes']>;
}

interface Options {
  size?: number;
  /** The size of an export's pages. The server limits what one request may cost. */
  exportSize?: number;
  enabled?: boolean;
}

/** The operation takes `$first` and `$after`. */
export function usePages<Data, Variables extends Paged, List extends Connection>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Omit<Variables, keyof Paged>>,
  listIn: (data: Data) => List,
  { size = 50, exportSize = 200, enabled }: Options = {},
): Pages<List> {
  const question = { query: operation.toString(), variables: { ...variables, first: size } };
  const page = async (first: number, after: string | null, signal?: AbortSignal): Promise<List> =>
    listIn(await ask(operation, { ...variables, first, after } as Variables, signal));
  const result = useInfiniteQuery({
    queryKey: ['pages', question],
    queryFn: ({ pageParam, signal }) => page(size, pageParam, signal),
    initialPageParam: null as string | null,
    getNextPageParam: nextCursor,
    placeholderData: keepPreviousData,
    enabled,
  });
  const pages = result.data?.pages;
  return {
    data: useMemo(() => pages && { ...pages[0]!, nodes: pages.flatMap(({ nodes }) => nodes) }, [pages]),
    error: result.error,
    outdated: result.isPlaceholderData,
    retry: () => void result.refetch(),
    question,
    more: result.hasNextPage ? () => void result.fetchNextPage({ cancelRefetch: false }) : undefined,
    fetchingMore: result.isFetchingNextPage,
    all: () => allOf((after) => page(exportSize, after)),
  };
}

function nextCursor({ pageInfo }: Connection): string | null {
  return pageInfo.hasNextPage ? pageInfo.endCursor : null;
}

/** The nodes of every page of a list. */
export async function allOf<List extends Connection>(
  page: (after: string | null) => Promise<List>,
): Promise<List['nodes']> {
  const nodes: List['nodes'] = [];
  let after: string | null = null;
  do {
    const list: List = await page(after);
    nodes.push(...list.nodes);
    after = nextCursor(list);
  } while (after !== null);
  return nodes;
}
