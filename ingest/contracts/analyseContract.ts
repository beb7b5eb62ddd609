import { factsOf, templatedBy } from '../../corpus/facts/factsOf';
import type { Findings } from '../../corpus/facts/Findings';
import { provisionsOf } from '../../corpus/facts/provisionsOf';
import { sketchOf } from '../../corpus/rarity/nearDuplicates';
import { modelsFor } from '../../corpus/staleness';
import { ownType } from '../../corpus/types/retyping';
import { packWordings } from '../../corpus/wording/Wording';
import { partId } from '../../graph/ids';
import { ANALYSIS } from '../../graph/outdated';
import { standsAlone } from '../../graph/portfolioVocabulary';
import type { Quote } from '../../graph/quoter';
import { SentenceKind } from '../../graph/vocabulary';
import { ENCODER_TAG } from '../../inference/encoderFiles';
import type { Analysis, DocumentNode, Models } from '../Analysis';
import type { Input } from '../Input';
import { losesText } from '../read/losesText';
import { findCategories } from './categories/findCategories';
import { embedSentences } from './embedSentences';
import { portfolioNodes } from './portfolioNodes';
import { profileOf } from './profileOf';
import { findProvisions } from './provisions/findProvisions';
import { readContract } from './readContract';
import { readStructure } from './readStructure';
import { structureNodes } from './structureNodes';
import { findTopics } from './topics/findTopics';
import { findType } from './types/findType';
import { operativeOf } from './wording/operativeOf';
import { wordingsOf } from './wording/wordingsOf';

export async function analyseContract(
  document: DocumentNode,
  { text, layout }: Input,
  givenType: string | undefined,
  quote: Quote,
  models: Models,
): Promise<Analysis> {
  const contract = document.id;
  const structure = readStructure(text, layout);
  const reading = readContract(structure, await models.tagElements(structure));
  const { sentences, references } = reading;
  const { rows, vectors } = await embedSentences(sentences, models.embed);
  const operative = operativeOf(sentences, vectors);
  const categorised = await findCategories(structure, { rows, vectors }, models.categories);
  const topics = await findTopics(structure, operative, models.topics);
  const wordings = await wordingsOf(reading, operative, models);

  const detected = await findType(reading, models);
  const types = {
    givenType: givenType ?? null,
    detectedType: detected?.label ?? null,
    detectedConfidence: detected?.confidence ?? null,
  };
  const type = ownType(types);

  const warnings = [
    ...document.warnings,
    ...(operative.length === 0 ? ['No operative text was found, so nothing in it is scored.'] : []),
  ];
  const findings: Findings = {
    elements: reading.elements,
    isAmendment: reading.isAmendment,
    isTemplate: reading.isTemplate,
    givenTitle: document.title,
    warnings,
    familyRole: reading.familyRole,
    provisions: findProvisions(reading, categorised),
    // A short letter that amends a contract may have no clause at all.
    unreadable: warnings.some(losesText) || (operative.length === 0 && standsAlone(reading.familyRole)),
  };
  const { facts, elements } = factsOf(findings, { contract, sentences, quote });
  const templated = templatedBy(elements);

  return {
    Contract: [
      {
        ...document,
        ...facts,
        ...types,
        ...type,
        analysis: ANALYSIS.Contract,
        models: modelsFor('Contract'),
        operativeSentences: operative.length,
        brokenReferenceCount: references.filter(({ target }) => target === null).length,
        sketch: sketchOf(wordings),
        scoredAgainst: null,
        ...{ family: null, term: null, placeInFamily: null, linkedTo: null, linkBasis: [], supersededBy: null },
      },
    ],
    ...structureNodes(contract, type.contractType, reading, quote),
    Sentence: sentences.map(({ start, end, clause }, i) => {
      const id = partId(contract, 'Sentence', i);
      return {
        id,
        ...quote({ start, end }),
        contract,
        report: null,
        clause: clause === null ? null : partId(contract, 'Clause', clause),
        row: rows[i] ?? null,
        kind: templated.has(id) ? SentenceKind.TEMPLATED : null,
        likelihood: null,
        rarity: null,
      };
    }),
    Element: elements,
    Provision: provisionsOf(findings, contract, sentences),
    ...portfolioNodes(contract, reading, elements, quote),
    Category: categorised.categories
      .flatMap((own, i) =>
        own.map((category) => ({ contract, sentence: partId(contract, 'Sentence', i), ...category })),
      )
      .map((category, i) => ({ id: partId(contract, 'Category', i), ...category })),
    Topic: topics.map(({ sentence, ...topic }, i) => ({
      id: partId(contract, 'Topic', i),
      contract,
      sentence: partId(contract, 'Sentence', sentence),
      ...topic,
    })),
    Wordings: [{ id: contract, data: packWordings(wordings) }],
    Findings: [{ id: contract, found: JSON.stringify(findings) }],
    Profile: [{ id: contract, data: await profileOf(reading, vectors, models.embed) }],
    Vectors: [{ id: contract, encoder: ENCODER_TAG, data: vectors, sentences: operative.map(({ index }) => index) }],
  };
}
