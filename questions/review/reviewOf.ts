import omit from 'lodash/omit';
import partition from 'lodash/partition';
import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import { isListed, RARE } from '../../common/rareListing';
import { deviationsOf } from '../../corpus/deviations/deviationsOf';
import { isParticular } from '../../corpus/facts/factsOf';
import type { Assessment } from '../../corpus/rarity/assess';
import { kindOf } from '../../corpus/rarity/rarityOf';
import { unpackWordings } from '../../corpus/wording/Wording';
import { getOne } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import { quoter } from '../../graph/quoter';
import { SentenceKind } from '../../graph/vocabulary';
import type { Embed } from '../../inference/loadEncoder';
import { vectorAt } from '../../inference/vectors';
import { withoutMarker } from '../../ingest/text/marker';
import { BadQuestion } from '../BadQuestion';
import { basisOf } from '../rarity/basisOf';
import { deviationSummary, spreadOf } from '../rarity/deviationSummary';
import { explain, usualWording } from '../rarity/explain';
import { missingClauses } from '../rarity/missingClauses';
import type { Yardstick } from '../rarity/Yardstick';
import { candidateOf } from '../search/candidateOf';
import { ranked } from '../search/ranked';
import { EMBEDDED } from '../search/search';
import { soughtAs, type SearchModels, type Sought } from '../search/soughtAs';
import type { Draft } from './Draft';
import { keyDates } from './keyDates';
import { keyObligations } from './keyObligations';
import { placesIn, type Places } from './placesIn';
import type { Review } from './Review';
import { citedSlips } from './slips/citedSlips';
import { structureOf } from './structureOf';

export const MOST_QUESTIONS = 20;

const HITS = 3;

export async function questionsOf(ask: readonly string[], models: SearchModels): Promise<Sought[]> {
  if (ask.length > MOST_QUESTIONS) throw new BadQuestion(`A review may have ${MOST_QUESTIONS} questions at most.`);
  return Promise.all(ask.map((question) => soughtAs(question, models)));
}

/** Holds a contract against its peers. It writes nothing. */
export async function reviewOf(yardstick: Yardstick, embed: Embed, draft: Draft, questions: Sought[]): Promise<Review> {
  const [contract, content, { data: vectors }] = [draft.Contract[0]!, draft.Content[0]!, draft.Vectors[0]!];
  const { source, title, contractType, isAmendment, warnings } = contract;
  const subject = { ...contract, vectors, wordings: unpackWordings(draft.Wordings[0]!.data) };
  const assessment = await yardstick.assess(subject, contractType);
  const type = assessment.comparison.narrowed
    ? undefined
    : await getOne(yardstick.store, 'ContractType', contractType ?? '');
  const places = placesIn(draft);
  const { passage, clausesAt } = places;

  const [elements, limits] = partition(
    draft.Element.map(({ kind, value, status, role, ...range }) => ({ kind, value, status, role, ...passage(range) })),
    isParticular,
  );
  const deviations = await deviationsOf(yardstick.store, assessment, quoter(content));

  return {
    source,
    title,
    contractType,
    isAmendment,
    warnings,
    basis: basisOf(assessment.comparison),
    elements,
    limits,
    dates: await keyDates(yardstick.store, draft),
    keyObligations: keyObligations(draft, places),
    rarestClauses: await rarestClauses(yardstick, assessment, draft.Sentence, places),
    deviations: sortBy(deviations.flat(), ({ strength }) => -strength).map((deviation) => ({
      ...passage(deviation),
      kind: deviation.kind,
      usual: deviation.usual,
      summary: deviationSummary(deviation),
      spread: spreadOf(deviation),
    })),
    missingClauses: await gapsIn(yardstick, draft),
    slips: citedSlips(draft, places),
    answers: await answersIn(draft, places, questions, embed),
    sentences: draft.Sentence.map((sentence) => {
      const score = assessment.scores[sentence.row ?? -1];
      const kind =
        sentence.kind === SentenceKind.TEMPLATED ? sentence.kind : score && kindOf(score, type?.knee ?? null);
      return {
        ...passage(sentence),
        kind: kind ?? null,
        likelihood: score?.likelihood ?? null,
        rarity: score?.rarity ?? null,
      };
    }),
    lines: draft.Line.map(({ start, end, class: name }) => ({
      start,
      end,
      class: name,
      page: passage({ start, end }).page,
      depth: clausesAt(end - 1).length,
    })),
    ...structureOf(draft),
    text: content.text,
  };
}

async function gapsIn(yardstick: Yardstick, { Contract, Topic }: Draft): Promise<Review['missingClauses']> {
  const missing = await missingClauses(yardstick, Contract[0]!, Topic);
  return Promise.all(
    missing.map(async ({ example, ...rest }) => ({
      ...rest,
      example: example && withoutMarker(await yardstick.anonymous(example)),
    })),
  );
}

function answersIn(
  { Sentence, Vectors }: Draft,
  { passage, clausesAt }: Places,
  questions: Sought[],
  embed: Embed,
): Promise<Review['answers']> {
  const candidates = Sentence.map((each) =>
    candidateOf(each, each.row === null ? undefined : vectorAt(Vectors[0]!.data, each.row), clausesAt(each.start)[0]),
  );
  return Promise.all(
    questions.map(async (sought) => {
      const hits = (await ranked(sought, candidates, embed, EMBEDDED.inOne)).slice(0, HITS);
      return {
        question: sought.text,
        hits: hits.map(({ candidate, score }) => ({ ...passage(candidate.sentence), score })),
      };
    }),
  );
}

function rarestClauses(
  yardstick: Yardstick,
  assessment: Assessment,
  sentences: readonly Node<'Sentence'>[],
  { passage }: Places,
): Promise<Review['rarestClauses']> {
  const rarityOf = ({ row }: Node<'Sentence'>): number => assessment.scores[row!]!.rarity;
  const scored = sentences.filter(({ row }) => row !== null);
  const rarest = uniqBy(
    sortBy(scored, (each) => -rarityOf(each)),
    'clause',
  ).filter((each, rank) => isListed(rarityOf(each), rank));
  return Promise.all(
    rarest.map(async (sentence) => {
      const usual = await usualWording(yardstick, assessment, sentence);
      return {
        ...passage(sentence),
        ...explain(assessment, sentence.row!),
        isRare: rarityOf(sentence) >= RARE,
        usual: usual && omit(usual, 'sentence'),
      };
    }),
  );
}
