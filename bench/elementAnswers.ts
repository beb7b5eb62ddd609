import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import mapValues from 'lodash/mapValues';
import { parseName } from '../corpus/parties/names';
import { readingOf } from '../ingest/contracts/elements/blanks';
import { jurisdictionIn } from '../ingest/text/jurisdictions';
import { readStructure } from '../ingest/contracts/readStructure';
import { oneLine } from '../ingest/text/Range';
import { salaryKey, valuesOf, type Field, type Values } from './elementReader';
import { cuadContracts, type Split } from './labelledContracts';
import { labelledElements } from './labelledElements';
import { readRecords } from './readRecords';

export interface Answered {
  file: string;
  text: string;
  answers: Partial<Values>;
  /** Other right answers. */
  also?: Partial<Record<Field, string[][]>>;
  /** What two values must share to agree. By default, their letters and digits. */
  comparable?: (field: Field, value: string) => string;
}

type ProbeValue = string | { amount: number; currency: string; per: string };
type ProbeAnswer = ProbeValue | ProbeValue[] | null | undefined;
type Probe = Partial<Record<Field, ProbeAnswer>> & { file: string; also?: Partial<Record<Field, ProbeAnswer[]>> };
const PROBED = ['title', 'parties', 'effectiveDate', 'terminationDate', 'governingLaw', 'role', 'salary'] as const;

export function employmentProbes(data: string): Answered[] {
  const listed = (answer: ProbeAnswer): string[] =>
    [answer ?? []]
      .flat()
      .map((each) => (typeof each === 'string' ? each : salaryKey(each.amount, each.currency, each.per)));
  const withStated = <T>(byField: Partial<Record<Field, T>>): typeof byField => ({
    ...byField,
    statedTerminationDate: byField.terminationDate,
  });
  return readRecords<Probe>(join(data, 'probes/employment-elements.jsonl')).map((probe) => ({
    file: probe.file,
    text: readFileSync(join(data, 'contracts', probe.file), 'utf8'),
    answers: withStated(Object.fromEntries(PROBED.map((field) => [field, listed(probe[field])]))),
    also: withStated(mapValues(probe.also, (answers) => answers?.map(listed))),
  }));
}

/** Kleister's answers, for the NDAs whose texts the tagger was not trained on. Legal suffixes are ignored. */
export function ndas(data: string): Answered[] {
  const trained = new Set(labelledElements(data, 'train').map(({ file }) => basename(file)));
  type Labels = { file: string } & Partial<Record<'party' | 'effective_date' | 'jurisdiction', string[]>>;
  return readRecords<Labels>(join(data, 'contracts/nda/labels.jsonl'))
    .filter(({ file }) => !trained.has(file))
    .map(({ file, party = [], effective_date = [], jurisdiction = [] }) => ({
      file,
      text: readFileSync(join(data, 'contracts/nda', file), 'utf8'),
      answers: { parties: party, effectiveDate: effective_date, governingLaw: jurisdiction },
      comparable: (field, value) => (field === 'parties' ? parseName(value, false).stem.join('') : value),
    }));
}

/** CUAD's answers. Its dates are month first with a short year, and it writes "Ontario, Canada" for Ontario. */
export function cuad(data: string, split: Split): Answered[] {
  return cuadContracts(data, split).map(({ file, text, labels }) => {
    const answer = (category: string): string[] => [labels[category]?.answer ?? ''].filter(Boolean);
    const dates = (category: string): string[] =>
      answer(category).flatMap((each) => {
        const [, month = '', day = '', year] = /^(\d+)\/(\d+)\/(\d+)$/.exec(each) ?? [];
        return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : [];
      });
    const [made, effective] = [dates('Agreement Date'), dates('Effective Date')];
    return {
      file,
      text,
      answers: {
        title: answer('Document Name'),
        parties: answer('Parties').flatMap((each) =>
          each
            .replace(/\([^)]*\)/g, '')
            .split(';')
            .filter((name) => /\w/.test(name)),
        ),
        agreementDate: made,
        effectiveDate: effective.length > 0 ? effective : made,
        terminationDate: dates('Expiration Date'),
        governingLaw: answer('Governing Law').map((each) => jurisdictionIn(each) ?? each),
      },
      comparable: (field, value) => (field.endsWith('Date') ? value.replace(/^\d\d(?=\d\d)/, '') : value),
    };
  });
}

/** The model-labelled spans of one split, read by the product's own rules. So this measures the tagger and the gate. */
export function modelLabelled(data: string, split: Split): Answered[] {
  return labelledElements(data, split).map(({ file, text, spans, amendment, template }) => {
    const tagged = spans.map(([tag, start, end]) => ({
      tag,
      start,
      end,
      text: oneLine(text.slice(start, end)),
      confidence: 1,
    }));
    const values = valuesOf(
      readStructure(text),
      tagged.sort((a, b) => a.start - b.start),
    );
    const parties = tagged.flatMap((span) =>
      span.tag === 'ORGANIZATION' || span.tag === 'PERSON' ? (readingOf(span, String)?.value ?? []) : [],
    );
    return {
      file,
      text,
      answers: { ...values, parties, amendment: amendment ? ['yes'] : [], template: template ? ['yes'] : [] },
    };
  });
}
