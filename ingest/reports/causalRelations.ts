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

/** The gate before the model. A cause and an effect take three words, and a row of figures has neither. */
function mayBeCausal(text: string): boolean {
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
  const figures = text.match(/\d[\d.,/]*/g)?.length ?? 0;
  return words >= 3 && (figures * 4 < words || /\b(?:the|to|because|by|after|as|on)\b/i.test(text));
}

export async function findRelations(sentences: readonly Sentence[], tagCauses: TagRelations): Promise<FoundRelation[]> {
  const relations: FoundRelation[] = [];
  for (const [sentence, { text, start: offset }] of sentences.entries()) {
    if (!mayBeCausal(text)) continue;
    const placed = ({ start, end }: Range): Range => ({ start: offset + start, end: offset + end });
    const hasWords = ({ start, end }: Range): boolean => /[\p{L}\d]/u.test(text.slice(start, end));
    for (const { from, to, cues, confidence } of await tagCauses(text)) {
      if (!hasWords(from) || !hasWords(to)) continue;
      relations.push({ sentence, cause: placed(from), effect: placed(to), signals: cues.map(placed), confidence });
    }
  }
  return relations;
}
