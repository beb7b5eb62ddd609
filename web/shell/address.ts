import { useCallback } from 'react';
import { useNavigate, useSearchParams } from 'react-router';

export type Params = Record<string, string | number | string[] | null | undefined>;

function withParams(base: URLSearchParams, params: Params): string {
  for (const [name, values] of Object.entries(params)) {
    base.delete(name);
    for (const value of [values ?? []].flat()) if (value !== '') base.append(name, String(value));
  }
  return base.size > 0 ? `?${base.toString()}` : '';
}

/** The state of a view is its URL's query. The setter changes the parameters that it is given, and null removes one. */
export function useViewState(): [URLSearchParams, (params: Params, options?: { replace?: boolean }) => void] {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const set = useCallback(
    (changed: Params, options?: { replace?: boolean }) =>
      void navigate(
        { search: withParams(new URLSearchParams(location.search), changed) },
        { preventScrollReset: true, flushSync: true, ...options },
      ),
    [navigate],
  );
  return [params, set];
}

/** The passage that `at=START-END` names. */
export function rangeIn(at: string | null): { start: number; end: number } | undefined {
  const [, start, end] = /^(\d+)-(\d+)$/.exec(at ?? '') ?? [];
  return start && end ? { start: Number(start), end: Number(end) } : undefined;
}

/** The collection that every view is narrowed to. */
export function useCollection(): string | null {
  return useSearchParams()[0].get('collection');
}

/** Makes the address of another view, in the same collection. */
export function useAddress(): (path: string, params?: Params) => string {
  const collection = useCollection();
  return (path, params) => path + withParams(new URLSearchParams(), { collection, ...params });
}
