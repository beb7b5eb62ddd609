import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import groupBy from 'lodash/groupBy';
import mapValues from 'lodash/mapValues';
import max from 'lodash/max';
import { ADDED_CATEGORIES, CUAD_CATEGORIES, type CategoryName } from '../graph/categoryNames';
import { ensureEncoder } from '../inference/encoderFiles';
import { loadCategoryModel } from '../inference/loadCategoryModel';
import { loadEncoder } from '../inference/loadEncoder';
import { WordPieces } from '../inference/WordPieces';
import { findCategories, type Category } from '../ingest/contracts/categories/findCategories';
import { cuadMatch, cuadWords, overlaps } from './cuadMatch';
import { embeddedContract } from './embeddedContract';
import { labelledCategories } from './labelledCategories';
import { cuadContracts } from './labelledContracts';
import { areaUnderCurve, calibration, scoresAt, type Outcome } from './precisionRecall';

type Categorised = { start: number; end: number; text: string; categories: Category[] };
type Categorise = (text: string) => Promise<Categorised[]>;
type Named = Outcome & { name: CategoryName };

const BANDS = [0.01, 0.1, 0.3, 0.5, 0.7, 0.9];
const ADDED = new Set<CategoryName>(ADDED_CATEGORIES);

/** The categories on CUAD's dev split and on the held-out model-labelled sentences. */
export async function categories(data: string): Promise<object> {
  const folder = await ensureEncoder();
  const [embed, model] = [await loadEncoder(folder, new WordPieces(folder)), await loadCategoryModel()];
  const cost = { sentences: 0, pairs: 0, readingMs: 0, categoriesMs: 0 };
  const categorise: Categorise = async (text) => {
    const started = performance.now();
    const { structure, embedded } = await embeddedContract(text, embed);
    const read = performance.now();
    const { categories: found } = await findCategories(structure, embedded, model);
    cost.categoriesMs += performance.now() - read;
    cost.readingMs += read - started;
    cost.sentences += found.length;
    cost.pairs += found.flat().length;
    return structure.sentences.map((sentence, i) => ({ ...sentence, categories: found[i]! }));
  };
  return { cuad: await onCuad(data, categorise), modelLabelled: await onModelLabels(data, categorise), cost };
}

function confidenceIn(sentence: Categorised | undefined, wanted: CategoryName): number {
  return sentence?.categories.find(({ name }) => name === wanted)?.confidence ?? 0;
}

async function onCuad(data: string, categorise: Categorise): Promise<object> {
  const [matched, overlapping]: [Named[], Outcome[]] = [[], []];
  for (const { text, labels } of cuadContracts(data, 'dev')) {
    const sentences = await categorise(text);
    for (const name of CUAD_CATEGORIES) {
      const spans = labels[name]?.spans ?? [];
      const wanted = spans.map((span) => cuadWords(text.slice(...span)));
      const found = sentences.flatMap((each) => {
        const confidence = confidenceIn(each, name);
        return confidence > 0 ? { ...each, confidence, words: cuadWords(each.text) } : [];
      });
      const surest = (some: typeof found): number => max(some.map(({ confidence }) => confidence)) ?? 0;
      // CUAD counts each label once, however many predictions match it.
      for (const label of wanted)
        matched.push({ name, confidence: surest(found.filter(({ words }) => cuadMatch(words, label))), right: true });
      for (const { start, end, words, confidence } of found) {
        const matches = wanted.some((label) => cuadMatch(words, label));
        if (!matches) matched.push({ name, confidence, right: false });
        overlapping.push({ confidence, right: matches || spans.some((span) => overlaps(span, [start, end])) });
      }
    }
  }
  return {
    area: areaUnderCurve(matched),
    ...scoresAt(matched),
    greatestRecall: scoresAt(matched, 0.01).recall,
    calibration: calibration(overlapping, BANDS),
    areaByCategory: mapValues(groupBy(matched, 'name'), areaUnderCurve),
  };
}

async function onModelLabels(data: string, categorise: Categorise): Promise<object> {
  const [added, beyondCuad]: [Named[], Named[]] = [[], []];
  for (const [file, labelled] of labelledCategories()) {
    if (labelled.every(({ weight }) => weight === undefined)) continue;
    const sentences = await categorise(readFileSync(join(data, 'contracts', file), 'utf8'));
    for (const { start, end, names, weight } of labelled) {
      const sentence = sentences.find((each) => each.end > start && overlaps([start, end], [each.start, each.end]));
      for (const name of [...ADDED, ...(file.startsWith('cuad/') ? [] : CUAD_CATEGORIES)]) {
        const outcome = { name, confidence: confidenceIn(sentence, name), right: names.includes(name) };
        if (ADDED.has(name)) added.push({ ...outcome, weight });
        else beyondCuad.push(outcome);
      }
    }
  }
  return {
    added: {
      area: areaUnderCurve(added),
      ...scoresAt(added),
      unweighted: scoresAt(added.map(({ confidence, right }) => ({ confidence, right }))),
      calibration: calibration(added, BANDS),
      byCategory: mapValues(groupBy(added, 'name'), (each) => scoresAt(each)),
    },
    cuadCategoriesInOtherContracts: scoresAt(beyondCuad),
  };
}
