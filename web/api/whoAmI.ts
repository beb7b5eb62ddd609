import { fetchOwn } from './fetchOwn';

export interface Caller {
  /** Null where the server asks for no key. */
  name: string | null;
  writes: boolean;
}

export async function whoAmI(): Promise<Caller> {
  const response = await fetchOwn('/whoami');
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as Caller;
}
