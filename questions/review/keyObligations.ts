import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import type { CategoryName } from '../../graph/categoryNames';
import type { Node } from '../../graph/model';
import { Modality } from '../../graph/portfolioVocabulary';
import { quoter } from '../../graph/quoter';
import { oneLine } from '../../ingest/text/Range';
import { obligationSummary, rangesIn } from '../portfolio/obligationWords';
import type { Draft } from './Draft';
import type { Places } from './placesIn';
import type { Review } from './Review';

const MOST = 12;
/** The kinds of clause that cost money or tie a party's hands. */
const WEIGHTS: Partial<Record<CategoryName, number>> = {
  Payment: 2,
  'Minimum Commitment': 2.5,
  'Revenue/Profit Sharing': 2,
  Severance: 2,
  'Liquidated Damages': 2,
  'Non-Compete': 2.5,
  Exclusivity: 2.5,
  'Most Favored Nation': 2.5,
  'No-Solicit Of Customers': 1.5,
  'No-Solicit Of Employees': 1.5,
  'Ip Ownership Assignment': 1.5,
  'Change Of Control': 1.5,
  'Anti-Assignment': 1,
  Indemnity: 1,
  Insurance: 1,
  Confidentiality: 1,
};

/** The duties and bans that weigh most. Each kind of clause has its turn before any has a second. */
export function keyObligations(
  { Obligation, Category, Content }: Draft,
  { passage }: Places,
): Review['keyObligations'] {
  const quote = quoter(Content[0]!);
  const categories = groupBy(Category, 'sentence');
  const weightOf = ({ name, confidence }: Node<'Category'>): number =>
    confidence * (WEIGHTS[name as CategoryName] ?? 0);
  const weighed = Obligation.filter(({ modality }) => modality !== Modality.MAY).map((obligation) => {
    const category = maxBy(categories[obligation.sentence], weightOf);
    const signs = [obligation.hasDeadline, obligation.hasConsequence, /[$£€]|\d ?%/.test(quote(obligation).text)];
    const weight =
      (category ? weightOf(category) : 0) +
      0.7 * signs.filter(Boolean).length -
      0.2 * Math.sign(obligation.conditions.length);
    return { obligation, weight, kind: category && weightOf(category) > 0.3 ? category.name : obligation.clause };
  });
  const ranked = uniqBy(
    sortBy(weighed, ({ weight }) => -weight),
    ({ obligation }) => obligation.sentence,
  );
  const turns = Object.values(groupBy(ranked, 'kind')).flatMap((own) =>
    own.map((each, turn) => ({ ...each, weight: each.weight / (1 + turn) })),
  );
  return sortBy(
    turns,
    ({ weight }) => -weight,
    ({ obligation }) => obligation.position,
  )
    .slice(0, MOST)
    .map(({ obligation }) => ({
      ...passage(obligation),
      subject: obligation.subject,
      modality: obligation.modality,
      summary: obligationSummary(obligation, quote),
      deadline: rangesIn(obligation.deadline).map((range) => oneLine(quote(range).text))[0] ?? null,
    }));
}
