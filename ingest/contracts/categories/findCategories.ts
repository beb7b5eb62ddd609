import { CATEGORY_NAMES, type CategoryName } from '../../../graph/categoryNames';
import type { CategoryModel } from '../../../inference/loadCategoryModel';
import type { Embedded } from '../embedSentences';
import type { Structure } from '../readStructure';
import { candidatesOf } from './candidatesOf';
import { contextFeatures } from './contextFeatures';
import { sentenceFeatures } from './sentenceFeatures';

export interface Category {
  name: CategoryName;
  confidence: number;
}

const LEAST_CONFIDENCE = 0.01;

/** For each of the contract's sentences, the categories that it may have, surest first. */
export async function findCategories(
  structure: Structure,
  embedded: Embedded,
  model: CategoryModel,
): Promise<Category[][]> {
  const candidates = candidatesOf(structure);
  const logOdds: Float32Array[] = [];
  for (const candidate of candidates) logOdds.push(await model.alone(sentenceFeatures(candidate, embedded)));

  const found = structure.sentences.map((): Category[] => []);
  for (const { at, features } of contextFeatures(candidates, logOdds)) {
    const confidences = await model.inContext(features);
    found[candidates[at]!.index] = CATEGORY_NAMES.map((name, i) => ({ name, confidence: confidences[i]! }))
      .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE)
      .sort((a, b) => b.confidence - a.confidence);
  }
  return found;
}
