import { readContract } from '../../ingest/contracts/readContract';
import { readStructure } from '../../ingest/contracts/readStructure';
import type { Layout } from '../../ingest/text/Layout';

/** What the rules make of a contract when no element has been tagged. */
export const readUntagged = (text: string, layout?: Layout) => readContract(readStructure(text, layout), []);
