import { labelledContracts } from '../../bench/labelledContracts';
import { labelledReports } from '../../bench/labelledReports';
import { hashedFeatures } from '../../inference/hashedFeatures';

export function typeExamples(data: string): object[] {
  return labelledContracts(data, 'train').map(({ text, type }) => ({ label: type, ...hashedFeatures(text) }));
}

/** Passages from the start and the middle, long and short, so that length and titles do not decide. */
export function kindExamples(data: string): object[] {
  const examples = (label: string, text: string): object[] => {
    const middle = text.slice(text.length / 2);
    const passages = text.length > 2000 ? [text, text.slice(0, 500), middle.slice(0, 400)] : [text];
    return passages.map((each) => ({ label, ...hashedFeatures(each) }));
  };
  return [
    ...labelledContracts(data, 'train').flatMap(({ text }) => examples('CONTRACT', text)),
    ...labelledReports(data, 'train').flatMap((text) => examples('REPORT', text)),
  ];
}
