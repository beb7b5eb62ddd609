import once from 'lodash/once';
import sortBy from 'lodash/sortBy';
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

const model = once(() => loadLinear<'has'>(weightsOf('presence', 'weights.json')));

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
  const dated = reading.elements.find(
    ({ kind }) => kind === ElementKind.EFFECTIVE_DATE || kind === ElementKind.AGREEMENT_DATE,
  );
  return PROVISION_NAMES.flatMap((name, i) => {
    const all: Evidence[] =
      i < CATEGORY_NAMES.length
        ? categories.flatMap((own, sentence) =>
            own.flatMap((each) => (each.name === name ? { sentence, confidence: each.confidence } : [])),
          )
        : reading.limits.map(({ index, chances }) => ({
            sentence: index,
            confidence: name === MONEY_CAP ? chances.cap : chances.exclusion,
          }));
    if (name === 'Effective Date' && dated && all.length === 0)
      all.push({ sentence: reading.sentences.findIndex(({ end }) => end > dated.start), confidence: 0.01 });
    const ranked = sortBy(
      all.filter(({ confidence, sentence }) => confidence >= 0.01 && sentence >= 0),
      ({ confidence }) => -confidence,
    );
    const surest = ranked[0]?.confidence ?? 0;
    // A contract has what any of its sentences is, and it has nothing without a sentence to show.
    const whole = i < CUAD_CATEGORIES.length ? model()(presenceFeatures(scores, i)).has : 0;
    const confidence = Math.max(surest, ranked.length > 0 ? whole : Math.min(whole, CHANCE.has - 0.01));
    const shown = ranked
      .filter((each) => each.confidence >= Math.min(surest / 2, 0.3))
      .slice(0, MOST_SENTENCES)
      .map(({ sentence }) => sentence);
    const blanked =
      hidden.get(name) ??
      ranked.find((each) => each.confidence >= HINT.sentence && isRedacted(reading.sentences[each.sentence]!.text))
        ?.sentence;
    if (confidence < CHANCE.has && blanked !== undefined)
      return { name, confidence, sentences: [blanked], redacted: true };
    return confidence >= CHANCE.lacks ? { name, confidence, sentences: shown } : [];
  });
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
