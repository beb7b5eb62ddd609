import { ElementKind } from '../graph/vocabulary';
import { partyKey } from '../ingest/contracts/names';
import { readContract } from '../ingest/contracts/readContract';
import { cuadContracts, type Split } from './labelledContracts';

const CATEGORIES: Record<ElementKind, string> = {
  TITLE: 'Document Name',
  PARTY: 'Parties',
  AGREEMENT_DATE: 'Agreement Date',
  EFFECTIVE_DATE: 'Effective Date',
  TERMINATION_DATE: 'Expiration Date',
  GOVERNING_LAW: 'Governing Law',
};

/** CUAD's answers, in the form that `comparable` gives our values. Its dates are month first. */
function answersIn(kind: ElementKind, answer: string): string[] {
  if (kind.endsWith('_DATE')) {
    const [, month = '', day = '', year] = /^(\d+)\/(\d+)\/(\d+)$/.exec(answer) ?? [];
    return year ? [`${year.slice(-2)}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`] : [];
  }
  const parts = kind === ElementKind.PARTY ? answer.replace(/\([^)]*\)/g, '').split(';') : [answer];
  return parts.map(partyKey).filter(Boolean);
}

function comparable(kind: ElementKind, value: string): string {
  return kind.endsWith('_DATE') ? value.slice(2) : partyKey(value);
}

/** Precision and recall of each element's value against CUAD's answers. */
export function elements(data: string, split = 'dev'): object {
  const contracts = cuadContracts(data, split as Split).map(({ text, labels }) => ({
    labels,
    found: readContract(text).elements,
  }));
  const scores = Object.values(ElementKind).map((kind) => {
    let [right, given, wanted] = [0, 0, 0];
    for (const { labels, found } of contracts) {
      const answers = answersIn(kind, labels[CATEGORIES[kind]]?.answer ?? '');
      const values = found.flatMap((each) => (each.kind === kind && each.value ? comparable(kind, each.value) : []));
      // CUAD writes "Ontario, Canada" and "England" where we write "Ontario" and "England and Wales".
      const agrees = (value: string, answer: string): boolean =>
        kind === ElementKind.GOVERNING_LAW ? answer.includes(value) || value.startsWith(answer) : answer === value;
      right += values.filter((value) => answers.some((answer) => agrees(value, answer))).length;
      given += values.length;
      wanted += answers.length;
    }
    return [kind, { precision: right / given, recall: right / wanted }] as const;
  });
  return { contracts: contracts.length, ...Object.fromEntries(scores) };
}
