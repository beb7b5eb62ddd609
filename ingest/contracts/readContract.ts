import type { Found } from '../../corpus/facts/Findings';
import { ElementKind } from '../../graph/vocabulary';
import type { PlacedSentence } from './clauses/outline';
import { findElements, type Particulars } from './elements/findElements';
import type { Tagged } from './elements/tags';
import { maskerFor } from './masking';
import type { Structure } from './readStructure';
import { findReferences, type CrossReference } from './references/findReferences';
import { scoredWording } from './scoredWording';
import { findDefinitions, type Definition } from './terms/findDefinitions';

export interface ContractReading extends Structure, Particulars {
  /** `masked` is what is embedded and scored. Only operative prose has it. */
  sentences: (PlacedSentence & { masked: string | null })[];
  definitions: Definition[];
  references: CrossReference[];
}

/** All that follows by rule from a contract's structure and from what the element tagger marked in it. */
export function readContract(structure: Structure, spans: readonly Tagged[]): ContractReading {
  const found = findElements(structure, spans);
  return {
    ...structure,
    ...found,
    sentences: maskedSentences(structure, found.elements),
    definitions: findDefinitions(structure),
    references: findReferences(
      structure,
      found.elements.find(({ kind }) => kind === ElementKind.TITLE)?.value ?? undefined,
    ),
  };
}

export function maskedSentences(structure: Structure, elements: readonly Found[]): ContractReading['sentences'] {
  const parties = elements.flatMap(({ party, value }) =>
    party && value ? { name: value, isPerson: party.isPerson } : [],
  );
  const mask = maskerFor(parties, structure.flow);
  return scoredWording(structure).map((words, i) => ({ ...structure.sentences[i]!, masked: words && mask(words) }));
}
