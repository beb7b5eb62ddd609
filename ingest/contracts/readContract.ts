import { ElementKind } from '../../graph/vocabulary';
import type { Layout } from '../text/Layout';
import type { PlacedSentence } from './clauses/outline';
import type { Element } from './elements/Element';
import { findElements } from './elements/findElements';
import { maskerFor } from './masking';
import { readStructure, type Structure } from './readStructure';
import { findReferences, type CrossReference } from './references/findReferences';
import { scoredWording } from './scoredWording';
import { findDefinitions, type Definition } from './terms/findDefinitions';

export interface ContractReading extends Structure {
  /** `masked` is what is embedded and scored. Only operative prose has it. */
  sentences: (PlacedSentence & { masked: string | null })[];
  elements: Element[];
  definitions: Definition[];
  references: CrossReference[];
}

/** All that is found in a contract without the encoder. */
export function readContract(text: string, layout?: Layout): ContractReading {
  const structure = readStructure(text, layout);
  const elements = findElements(structure);
  const valuesOf = (wanted: ElementKind): string[] =>
    elements.flatMap(({ kind, value }) => (kind === wanted && value ? value : []));
  const mask = maskerFor(valuesOf(ElementKind.PARTY), structure.flow);
  return {
    ...structure,
    sentences: scoredWording(structure).map((words, i) => ({
      ...structure.sentences[i]!,
      masked: words && mask(words),
    })),
    elements,
    definitions: findDefinitions(structure),
    references: findReferences(structure, valuesOf(ElementKind.TITLE)[0]),
  };
}
