import { join } from 'node:path';
import { filerOf } from '../../bench/labelledContracts';
import { publicContracts, reread } from '../../bench/storedContracts';
import { NearDuplicates, sketchOf, type Sketched } from '../../corpus/rarity/nearDuplicates';
import { openStore } from '../../graph/openStore';
import type { WordPieces } from '../../inference/WordPieces';
import type { Clause } from '../../ingest/contracts/clauses/ClauseTree';
import { topicsHeaded } from '../../ingest/contracts/topics/headings';
import { wordFeatures } from '../../ingest/contracts/wordFeatures';
import { outlinesOf } from '../../ingest/contracts/wording/outlinesOf';
import { base64 } from './base64';

/** Each contract of the work folder's `contracts.db`, with its operative sentences. */
export async function rarityExamples(data: string, work: string, pieces: WordPieces): Promise<object[]> {
  const store = await openStore(join(work, 'contracts.db'), { create: false });
  const forms = new NearDuplicates<Sketched>();
  const examples: object[] = [];
  for (const { id, file, type, split, isAmendment } of await publicContracts(data, store)) {
    const { reading, vectors } = await reread(store, id);
    const sketched = { id, sketch: sketchOf(outlinesOf(reading, pieces.isEnglish, () => 0)) };
    const isPeer = split === 'train' && !isAmendment && sketched.sketch !== null && !forms.of(sketched, 1)[0];
    if (isPeer) forms.add(sketched);
    const sentences = reading.sentences.flatMap(({ masked, start, clause }) => {
      if (masked === null) return [];
      const heading = headingOver(clause, reading.clauses);
      const ids = pieces.encode(masked).flatMap((word) => word.ids);
      return { start, masked, ids, words: wordFeatures(masked), topics: heading && topicsHeaded(heading) };
    });
    examples.push({ file, filer: filerOf(file), type, split, isPeer, vectors: base64(vectors), sentences });
  }
  await store.close();
  return examples;
}

/** The heading of the innermost clause around a sentence that has one. */
function headingOver(clause: number | null, clauses: readonly Clause[]): string | null {
  return clause === null ? null : (clauses[clause]!.heading ?? headingOver(clauses[clause]!.parent, clauses));
}
