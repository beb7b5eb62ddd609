import once from 'lodash/once';
import type { Embed } from '../inference/loadEncoder';
import { embedSentences, type Embedded } from '../ingest/contracts/embedSentences';
import { readContract } from '../ingest/contracts/readContract';
import { readStructure, type Structure } from '../ingest/contracts/readStructure';
import { loadElementTagger } from './elementReader';

const tagger = once(loadElementTagger);

/** A contract's structure and sentence vectors, as ingest has them when it looks for categories. */
export async function embeddedContract(
  text: string,
  embed: Embed,
): Promise<{ structure: Structure; embedded: Embedded }> {
  const unread = readStructure(text);
  const structure = readContract(unread, await (await tagger())(unread));
  return { structure, embedded: await embedSentences(structure.sentences, embed) };
}
