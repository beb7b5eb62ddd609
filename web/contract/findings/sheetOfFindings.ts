import type { Sheet } from '../../parts/save';
import type { Fact } from '../panels/Fact';
import { placeOf, wordsOf, type Range, type Reading } from '../text/Reading';
import type { Finding } from './Finding';
import { shareOf, type Gap } from './MissingClauses';

export interface Row {
  section: string;
  label: string;
  note?: string;
  at?: Range;
}

interface Shown {
  facts: Fact[];
  findings: Finding[];
  gaps: Omit<Gap, 'example'>[];
  others?: Row[];
}

export function sheetOfFindings(reading: Reading, { facts, findings, gaps, others = [] }: Shown): Sheet {
  const rows: Row[] = [
    ...facts.map(({ label, value, note, at }) => ({
      section: 'Cover sheet',
      label,
      note: note ? `${value} (${note})` : value,
      at,
    })),
    ...findings.flatMap((at) => (at.list ? { section: at.list, label: at.label, note: at.note, at } : [])),
    ...gaps.map((gap) => ({ section: 'Missing clauses', label: gap.topic, note: shareOf(gap) })),
    ...others,
  ];
  return [
    ['Section', 'Finding', 'Detail', 'Clause', 'Page', 'Words'],
    ...rows.map(({ section, label, note, at }) => {
      const place = at && placeOf(reading, at);
      return [section, label, note, place?.citation, place?.page, at && wordsOf(reading, at)];
    }),
  ];
}
