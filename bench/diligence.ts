import countBy from 'lodash/countBy';
import { withGraph } from '../cli/withGraph';
import { DAY_MS } from '../corpus/events/bounds';
import { CUAD_CATEGORIES } from '../graph/categoryNames';
import { durationOf } from '../ingest/text/durations';
import { openApi } from '../server/openApi';
import { cuadContracts, type CuadRecord } from './labelledContracts';
import { scoresAt } from './precisionRecall';

const QUERY = `query ($file: String!) { contracts(where: { source: { contains: $file } }, first: 1) { nodes {
  terminationDate term { perpetual renews noticePeriod } categories { name } provisions { name presence } } } }`;

interface Answer {
  terminationDate: string | null;
  term: { perpetual: boolean; renews: boolean; noticePeriod: string | null };
  categories: { name: string }[];
  provisions: { name: string; presence: string }[];
}

type Pair = Answer & Pick<CuadRecord, 'labels'>;

/** Provisions and terms against CUAD's dev split, through GraphQL, on a database that holds it. */
export function diligence(data: string, db = 'clausal.db'): Promise<object> {
  return withGraph(db, { create: false }, async (store) => {
    const api = await openApi(store, db);
    const pairs: Pair[] = [];
    for (const { file, labels } of cuadContracts(data, 'dev')) {
      const [answer] = ((await api.execute(QUERY, { file })).data as { contracts: { nodes: Answer[] } }).contracts
        .nodes;
      if (!answer) throw new Error(`Ingest CUAD's ${file} into ${db} first.`);
      pairs.push({ ...answer, labels });
    }
    await api.close();
    return scored(pairs);
  });
}

function scored(pairs: Pair[]): object {
  const cells = pairs.flatMap(({ labels, categories, provisions }) =>
    CUAD_CATEGORIES.map((name) => ({
      confidence: Number(categories.some((each) => each.name === name)),
      right: Boolean(labels[name]?.spans.length),
      presence: provisions.find((each) => each.name === name)!.presence,
    })),
  );
  const notices = pairs.flatMap(({ labels, term }) => {
    const wanted = durationOf(labels['Notice Period To Terminate Renewal']?.answer ?? '');
    return wanted ? wanted === term.noticePeriod : [];
  });
  return {
    hasCategory: scoresAt(cells),
    presence: countBy(cells, ({ presence, right }) => `${presence}, ${right ? 'labelled' : 'not labelled'}`),
    endOfFirstTerm: countBy(pairs.flatMap(endOutcome)),
    renews: scoresAt(
      pairs.map(({ labels, term }) => ({
        confidence: Number(term.renews),
        right: Boolean(labels['Renewal Term']?.spans.length),
      })),
    ),
    noticePeriodRight: countBy(notices),
  };
}

/** CUAD's dates are month first, with a short year. */
function endOutcome({ labels, terminationDate, term }: Pair): string[] {
  const answer = labels['Expiration Date']?.answer ?? '';
  const [, month, day, year] = /^(\d+)\/(\d+)\/(\d+)$/.exec(answer)?.map(Number) ?? [];
  if (year === undefined && !/^perpetual$/i.test(answer)) return [];
  const isNear = (century: number): boolean =>
    Math.abs(Date.UTC(century + year!, month! - 1, day) - Date.parse(terminationDate!)) <= DAY_MS;
  const right = year === undefined ? term.perpetual : terminationDate?.length === 10 && [0, 1900, 2000].some(isNear);
  return [right ? 'right' : terminationDate !== null || term.perpetual ? 'wrong' : 'unknown'];
}
