import { CATEGORY_NAMES, type CategoryName } from '../../../graph/categoryNames';
import type { CategoryModel } from '../../../inference/loadCategoryModel';
import type { Embedded } from '../embedSentences';
import type { Structure } from '../readStructure';
import type { Scores } from '../provisions/presenceFeatures';
import { candidatesOf, type Candidate } from './candidatesOf';
import { contextFeatures } from './contextFeatures';
import { sentenceFeatures } from './sentenceFeatures';

export interface Category {
  name: CategoryName;
  confidence: number;
}

const LEAST_CONFIDENCE = 0.01;

export interface Categorised {
  /** For each of the contract's sentences, the categories that it may have, surest first. */
  categories: Category[][];
  scores: Scores;
}

export async function findCategories(
  structure: Structure,
  embedded: Embedded,
  model: CategoryModel,
): Promise<Categorised> {
  const candidates = candidatesOf(structure);
  const alone: Float32Array[] = [];
  for (const candidate of candidates) alone.push(await model.alone(sentenceFeatures(candidate, embedded)));
  const { chances, scores } = await inContext(candidates, alone, model);

  const categories = structure.sentences.map((): Category[] => []);
  for (const [at, confidences] of chances)
    categories[candidates[at]!.index] = CATEGORY_NAMES.map((name, i) => ({ name, confidence: confidences[i]! }))
      .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE)
      .sort((a, b) => b.confidence - a.confidence);
  return { categories, scores };
}

/** Looks again at the promising candidates. `chances` is by their places among all. */
export async function inContext(
  candidates: readonly Candidate[],
  alone: readonly Float32Array[],
  model: CategoryModel,
): Promise<{ chances: Map<number, Float32Array>; scores: Scores }> {
  const chances = new Map<number, Float32Array>();
  for (const { at, features } of contextFeatures(candidates, alone)) chances.set(at, await model.inContext(features));
  const logOdds = Array.from(chances.values(), (own) => own.map((chance) => Math.log(chance / (1.0001 - chance))));
  return { chances, scores: { alone, inContext: logOdds } };
}
