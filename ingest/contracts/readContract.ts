import { ElementKind } from '../../graph/vocabulary';
import { splitSentences, type Sentence } from '../text/sentences';
import { outline, type Clause } from './clauses';
import type { Element } from './elements/Element';
import { findElements } from './elements/findElements';
import { maskerFor } from './masking';
import { rolesOf } from './operativeText';

export interface ContractStructure {
  /** `masked` is what is embedded and scored. Only operative prose has it. */
  sentences: (Sentence & { clause: number | null; masked: string | null })[];
  clauses: Clause[];
  elements: Element[];
}

/** All that rules alone find in a contract. */
export function readContract(text: string): ContractStructure {
  const sentences = splitSentences(text);
  const roles = rolesOf(sentences);
  const { clauses, placements } = outline(sentences, roles);
  const elements = findElements(text, sentences, roles);
  const mask = maskerFor(
    elements.flatMap(({ kind, value }) => (kind === ElementKind.PARTY && value ? value : [])),
    text,
  );
  return {
    sentences: sentences.map((sentence, i) => {
      const { clause, wording } = placements[i]!;
      return { ...sentence, clause, masked: wording && mask(wording) };
    }),
    clauses,
    elements,
  };
}
