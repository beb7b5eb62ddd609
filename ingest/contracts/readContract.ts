import { ElementKind } from '../../graph/vocabulary';
import type { Layout } from '../text/Layout';
import { isProse, plain } from '../text/wording';
import type { PlacedSentence } from './clauses/outline';
import type { Element } from './elements/Element';
import { findElements } from './elements/findElements';
import { maskerFor } from './masking';
import { isOperative } from './Paragraph';
import { readStructure, type Structure } from './readStructure';
import { findReferences, type CrossReference } from './references/findReferences';
import { findDefinitions, type Definition } from './terms/findDefinitions';

export interface ContractReading extends Structure {
  /** `masked` is what is embedded and scored. Only operative prose has it. */
  sentences: (PlacedSentence & { masked: string | null })[];
  elements: Element[];
  definitions: Definition[];
  references: CrossReference[];
}

/** What a letter says out of politeness. */
const COURTESY =
  /^(?:dear|congratulations|thank you|welcome)\b|\b(?:feel free to|(?:not|don['’]t) hesitate|you have any (?:\w+ )?questions|look(?:ing)? forward to|(?:we|I)(?: are| am|['’]re|['’]m) (?:\w+ )?(?:excited|confident)|(?:we|I) hope)\b/i;

/** All that is found in a contract without the encoder. */
export function readContract(text: string, layout?: Layout): ContractReading {
  const structure = readStructure(text, layout);
  const elements = findElements(structure);
  const valuesOf = (wanted: ElementKind): string[] =>
    elements.flatMap(({ kind, value }) => (kind === wanted && value ? value : []));
  const mask = maskerFor(valuesOf(ElementKind.PARTY), structure.flow);
  return {
    ...structure,
    sentences: structure.sentences.map((sentence) => {
      const operative = isOperative(structure.paragraphs[sentence.paragraph]!);
      const words = operative ? plain(sentence.text.slice(sentence.from - sentence.start)) : '';
      const polite = COURTESY.test(words) && !/\b(?:shall|must|agrees?)\b/i.test(words);
      return { ...sentence, masked: isProse(words) && !polite ? mask(words) : null };
    }),
    elements,
    definitions: findDefinitions(structure),
    references: findReferences(structure, valuesOf(ElementKind.TITLE)[0]),
  };
}
