import type { LinkScope } from '../questions/chains/links';
import type { LinkFilter } from '../schema/chainArgs';
import { toFilter } from './toFilter';

export function withLinkScope<A extends { where?: LinkFilter | null }>(args: A): A & LinkScope {
  return { ...args, ...args.where, reports: toFilter(args.where?.reports) };
}
