import type { TagRelations } from '../../inference/loadRelationTagger';
import type { Range } from '../text/Range';
import type { Sentence } from '../text/sentences';

export interface FoundRelation {
  /** The index of its sentence. */
  sentence: number;
  cause: Range;
  effect: Range;
  signals: Range[];
  confidence: number;
}

/** A cause and an effect take three words at the very least. */
const FEWEST_WORDS = 3;
const WORD = /(?<!\p{L})\p{L}{2,}/gu;

export async function findRelations(sentences: readonly Sentence[], tagCauses: TagRelations): Promise<FoundRelation[]> {
  const relations: FoundRelation[] = [];
  for (const [sentence, { text, start: offset }] of sentences.entries()) {
    if ((text.match(WORD)?.length ?? 0) < FEWEST_WORDS) continue;
    const placed = ({ start, end }: Range): Range => ({ start: offset + start, end: offset + end });
    const hasWords = ({ start, end }: Range): boolean => /[\p{L}\d]/u.test(text.slice(start, end));
    for (const { from, to, cues, confidence } of await tagCauses(text)) {
      if (!hasWords(from) || !hasWords(to)) continue;
      relations.push({ sentence, cause: placed(from), effect: placed(to), signals: cues.map(placed), confidence });
    }
  }
  return relations;
}
