import groupBy from 'lodash/groupBy';
import once from 'lodash/once';
import sortBy from 'lodash/sortBy';
import uniq from 'lodash/uniq';
import uniqBy from 'lodash/uniqBy';
import type { FoundProvision } from '../../../corpus/facts/Findings';
import { CHANCE } from '../../../corpus/facts/provisionsOf';
import { CATEGORY_NAMES, CUAD_CATEGORIES } from '../../../graph/categoryNames';
import { LOSS_EXCLUSION, MONEY_CAP, PROVISION_NAMES } from '../../../graph/portfolioVocabulary';
import { ElementKind, LineClass } from '../../../graph/vocabulary';
import type { CategoryModel } from '../../../inference/loadCategoryModel';
import { loadLinear } from '../../../inference/loadLinear';
import { weightsOf } from '../../../inference/shippedModel';
import type { Categorised } from '../categories/findCategories';
import { sentenceFeatures } from '../categories/sentenceFeatures';
import { isRedacted } from '../elements/blanks';
import type { ContractReading } from '../readContract';
import { blackoutsIn } from './blackouts';
import { presenceFeatures } from './presenceFeatures';
import { saysTheContrary } from './saysTheContrary';

const model = once(() => loadLinear<'has'>(weightsOf('presence', 'weights.json')));

const LEAST = 0.01;
const MOST_SENTENCES = 8;
/** A heading with these log odds of a category, or a redacted sentence with this chance, may hide a clause of it. */
const HINT = { heading: -5.5, sentence: 0.03 };
const MOST_BLACKOUTS = 500;

type Evidence = { sentence: number; confidence: number };

/** The chance that a contract has each kind of clause, where it is worth keeping or the clause may be blacked out. */
export async function findProvisions(
  reading: ContractReading,
  { categories, scores }: Categorised,
  categoryModel: CategoryModel,
): Promise<FoundProvision[]> {
  const hidden = await hiddenIn(reading, categoryModel);
  const evidence = evidenceIn(reading, categories);
  const textOf = ({ sentence }: Evidence): string => reading.sentences[sentence]!.text;
  return PROVISION_NAMES.flatMap((name, i) => {
    const all = sortBy(evidence[name], ({ confidence }) => -confidence);
    const ranked = all.filter((each) => !saysTheContrary(name, textOf(each)));
    const surest = ranked[0]?.confidence ?? 0;
    const whole = i < CUAD_CATEGORIES.length && ranked[0] === all[0] ? model()(presenceFeatures(scores, i)).has : 0;
    // A contract has what any of its sentences is, and it has nothing without a sentence to show.
    const confidence = Math.max(surest, ranked.length > 0 ? whole : Math.min(whole, CHANCE.has - 0.01));
    const blanked =
      hidden.get(name) ?? ranked.find((each) => each.confidence >= HINT.sentence && isRedacted(textOf(each)))?.sentence;
    if (confidence < CHANCE.has && blanked !== undefined)
      return { name, confidence, sentences: [blanked], redacted: true };
    const shown = ranked.filter((each) => each.confidence >= Math.min(surest / 2, 0.3)).map(({ sentence }) => sentence);
    return confidence >= CHANCE.lacks ? { name, confidence, sentences: uniq(shown).slice(0, MOST_SENTENCES) } : [];
  });
}

function evidenceIn(
  { elements, limits, sentences }: ContractReading,
  categories: Categorised['categories'],
): Partial<Record<string, Evidence[]>> {
  const ofElements = elements.flatMap(({ kind, start, confidence }) => {
    const sentence = (): number => sentences.findIndex(({ end }) => end > start);
    if (kind === ElementKind.LIABILITY_CAP) return { name: MONEY_CAP, sentence: sentence(), confidence };
    // CUAD marks the date itself, which is often in no sentence that the category model reads.
    return kind === ElementKind.EFFECTIVE_DATE || kind === ElementKind.AGREEMENT_DATE
      ? { name: 'Effective Date', sentence: sentence(), confidence: LEAST }
      : [];
  });
  const all = [
    ...categories.flatMap((own, sentence) => own.map((each) => ({ ...each, sentence }))),
    ...limits.flatMap(({ index: sentence, chances }) => [
      { name: MONEY_CAP, sentence, confidence: chances.cap },
      { name: LOSS_EXCLUSION, sentence, confidence: chances.exclusion },
    ]),
    ...ofElements,
  ];
  return groupBy(
    all.filter(({ sentence, confidence }) => sentence >= 0 && confidence >= LEAST),
    'name',
  );
}

/** By provision, a sentence that was blacked out under a heading that could be its. */
async function hiddenIn(reading: ContractReading, { alone }: CategoryModel): Promise<Map<string, number>> {
  const hidden = new Map<string, number>();
  const blackouts = uniqBy(blackoutsIn(reading), ({ headings }) => headings.join());
  for (const [i, { sentence, headings }] of blackouts.entries()) {
    let names: readonly string[] = PROVISION_NAMES;
    if (headings.length > 0 && i < MOST_BLACKOUTS) {
      const heading = {
        index: 0,
        words: headings[0]!,
        class: LineClass.CLAUSE_TEXT,
        paragraph: 0,
        section: null,
        headings,
        leadIn: '',
      };
      const logOdds = await alone(sentenceFeatures(heading, { rows: [], vectors: new Int8Array() }));
      names = CATEGORY_NAMES.filter((_, category) => logOdds[category]! > HINT.heading);
      if (names.includes('Cap On Liability') || /\b(?:liabilit|damages)/i.test(headings.join()))
        names = [...names, 'Cap On Liability', MONEY_CAP, LOSS_EXCLUSION];
    }
    for (const name of names) if (!hidden.has(name)) hidden.set(name, sentence);
  }
  return hidden;
}
