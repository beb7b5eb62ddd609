import groupBy from 'lodash/groupBy';
import once from 'lodash/once';
import sortBy from 'lodash/sortBy';
import uniq from 'lodash/uniq';
import type { FoundProvision } from '../../../corpus/facts/Findings';
import { CHANCE } from '../../../corpus/facts/provisionsOf';
import { CUAD_CATEGORIES } from '../../../graph/categoryNames';
import { LOSS_EXCLUSION, MONEY_CAP, PROVISION_NAMES } from '../../../graph/portfolioVocabulary';
import { ElementKind } from '../../../graph/vocabulary';
import { loadLinear } from '../../../inference/loadLinear';
import { weightsOf } from '../../../inference/shippedModel';
import type { Categorised } from '../categories/findCategories';
import { isRedacted } from '../elements/blanks';
import type { ContractReading } from '../readContract';
import { blackoutsIn } from './blackouts';
import { presenceFeatures } from './presenceFeatures';
import { saysTheContrary } from './saysTheContrary';
import { underHeading } from './underHeading';

const model = once(() => loadLinear<'has'>(weightsOf('presence', 'weights.json')));

const LEAST = 0.01;
const MOST_SENTENCES = 8;
/** A partly redacted sentence with this chance of a category may hide a clause of it. */
const HINT = 0.03;

type Evidence = { sentence: number; confidence: number };

/** The chance that a contract has each kind of clause, where it is worth keeping or the clause may be blacked out. */
export function findProvisions(reading: ContractReading, { categories, scores }: Categorised): FoundProvision[] {
  const hidden = hiddenIn(reading);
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
      hidden.get(name) ?? ranked.find((each) => each.confidence >= HINT && isRedacted(textOf(each)))?.sentence;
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

/** By provision, the first sentence that was blacked out under a heading that could be its. */
function hiddenIn(reading: ContractReading): Map<string, number> {
  const hidden = new Map<string, number>();
  for (const { sentence, headings } of blackoutsIn(reading))
    for (const name of headings.length > 0 ? underHeading(headings) : PROVISION_NAMES)
      if (!hidden.has(name)) hidden.set(name, sentence);
  return hidden;
}
