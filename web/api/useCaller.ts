import { useQuery } from '@tanstack/react-query';
import { whoAmI, type Caller } from './whoAmI';

export function useCaller(): Caller | undefined {
  return useQuery({ queryKey: ['caller'], queryFn: whoAmI }).data;
}

/** Only to say so early: it is the server that refuses a change. */
export function useReadOnly(): boolean {
  return useCaller()?.writes === false;
}

export const READ_ONLY = 'Your key is read-only. To make changes, sign in with a read-write key.';
