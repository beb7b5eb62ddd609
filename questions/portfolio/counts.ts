import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import sumBy from 'lodash/sumBy';
import { seldomPresent, type Filter } from '../../graph/filter';
import { edgeOf } from '../../graph/model';
import { Presence } from '../../graph/portfolioVocabulary';
import type { Path, Store, Tallied } from '../../graph/Store';
import { BadQuestion } from '../BadQuestion';
import { pageOfList, type Page, type PageRequest } from '../pages';
import { contractsIn, familiesIn, type Scope } from './Scope';

export enum Counted {
  CONTRACTS = 'Contract',
  FAMILIES = 'Family',
}

/** Each value is a field of a group. */
export enum Grouping {
  TYPE = 'contractType',
  LAW = 'governingLaw',
  PARTY = 'party',
  CATEGORY = 'category',
  COLLECTION = 'collection',
  AGREEMENT_MONTH = 'agreementMonth',
  EFFECTIVE_MONTH = 'effectiveMonth',
  END_MONTH = 'endMonth',
}

export enum Summed {
  SALARY = 'SALARY',
  YEARLY_SALARY = 'YEARLY_SALARY',
  LIABILITY_CAP = 'LIABILITY_CAP',
}

export const MOST_GROUPINGS = 3;

/** The property to add up, and those that say which amounts may be added to which. */
const AMOUNTS = {
  SALARY: { sum: 'salaryAmount', units: ['salaryCurrency', 'salaryPeriod'] },
  YEARLY_SALARY: { sum: 'yearlySalary', units: ['salaryCurrency'] },
  LIABILITY_CAP: { sum: 'capAmount', units: ['capCurrency'] },
} as const;

export interface Sum {
  currency: string;
  per: string | null;
  total: number;
  count: number;
}

export interface Group extends Partial<Record<Grouping, string | null>> {
  id: string;
  count: number;
  unsureCount: number;
  sums: Sum[];
  unknownCount: number;
}

export interface CountQuestion extends Scope, PageRequest {
  of?: Counted | null;
  by?: Grouping[] | null;
  sum?: Summed | null;
}

/** Counts in the store, the largest group first. */
export async function counts(store: Store, where: Filter | undefined, question: CountQuestion): Promise<Page<Group>> {
  const [label, by] = [question.of ?? Counted.CONTRACTS, [...new Set(question.by ?? [])]];
  if (by.length > MOST_GROUPINGS) throw new BadQuestion(`A count may be grouped by ${MOST_GROUPINGS} things at most.`);
  const amount = question.sum ? AMOUNTS[question.sum] : undefined;
  const passing = label === Counted.FAMILIES ? familiesIn(where, question) : await contractsIn(store, where, question);
  // By category it is the provisions that are counted, each of which has one owner.
  const owner = by.includes(Grouping.CATEGORY)
    ? edgeOf('Provision', label === Counted.FAMILIES ? 'family' : 'contract')
    : undefined;
  const rooted = (path: Path): Path =>
    owner && path.keys.length > 0 ? { ...path, via: [{ op: 'to', edge: owner }, ...(path.via ?? [])] } : path;
  const others = by.filter((each) => each !== Grouping.CATEGORY);
  const tallied = await store.tally(owner?.from ?? label, {
    where: owner ? { op: 'to', edge: owner, where: passing } : passing,
    by: [
      { keys: owner ? ['name', 'presence'] : [] },
      ...[...others.map((each) => pathTo(each, label)), { keys: amount?.units ?? [] }].map(rooted),
    ],
    sum: amount && rooted({ keys: [amount.sum] }),
  });

  const fields = [...(owner ? ['category', 'presence'] : []), ...others, 'currency', 'per'];
  const rows = tallied.map((row): Row => ({
    ...row,
    ...Object.fromEntries(row.values.map((value, i) => [fields[i]!, value])),
  }));
  const groups = Object.entries(groupBy(rows, (row) => JSON.stringify(by.map((each) => row[each])))).map(([id, own]) =>
    groupOf(id, own, by, question.sum),
  );
  if (by.length === 0 && groups.length === 0) groups.push(groupOf('[]', [], by, question.sum));
  return pageOfList(groups, ({ count }) => -count, question);
}

type Row = Tallied & Partial<Record<Grouping | 'presence' | 'currency' | 'per', string | null>>;

function groupOf(id: string, rows: Row[], by: Grouping[], summed: Summed | null | undefined): Group {
  const counted = rows.filter(({ presence }) => presence !== Presence.UNSURE);
  const count = sumBy(counted, 'count');
  // An amount with no currency, or a salary with no period, could be added to nothing.
  const sums = counted.flatMap(({ currency, per, total, summed: count }) =>
    currency && per !== null && count > 0
      ? {
          currency,
          per: per ?? (summed === Summed.YEARLY_SALARY ? 'year' : null),
          total: Math.round(total * 100) / 100,
          count,
        }
      : [],
  );
  const keys = by.map((each) => [each, rows[0]![each]] as const);
  const unkeyed = keys.some(([, value]) => value === null) ? count : 0;
  return {
    id,
    ...Object.fromEntries(keys),
    count,
    unsureCount: sumBy(rows, 'count') - count,
    sums: sortBy(sums, 'currency', 'per'),
    unknownCount: summed ? count - sumBy(sums, 'count') : unkeyed,
  };
}

function pathTo(grouping: Exclude<Grouping, Grouping.CATEGORY>, label: Counted): Path {
  const ofFamily = label === Counted.FAMILIES;
  const master = ofFamily ? [{ op: 'to', edge: edgeOf('Family', 'master') } as const] : [];
  switch (grouping) {
    case Grouping.TYPE:
      return { via: master, keys: ['contractType'] };
    case Grouping.LAW:
      return { keys: ['governingLaw'] };
    case Grouping.PARTY:
      return {
        via: [...master, { op: 'from', edge: edgeOf('Element', 'contract'), where: seldomPresent('party') }],
        keys: ['party'],
      };
    case Grouping.COLLECTION:
      return { via: ofFamily ? [{ op: 'from', edge: edgeOf('Contract', 'family') }] : [], keys: ['collection'] };
    case Grouping.AGREEMENT_MONTH:
      return { via: master, keys: ['agreementDate'], length: 7 };
    case Grouping.EFFECTIVE_MONTH:
      return { via: master, keys: ['effectiveDate'], length: 7 };
    case Grouping.END_MONTH:
      return { via: [{ op: 'to', edge: edgeOf(label, 'term') }], keys: ['endsOn'], length: 7 };
  }
}
