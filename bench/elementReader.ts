import { factsOf } from '../corpus/facts/factsOf';
import { quoter } from '../graph/quoter';
import { ElementKind, ElementStatus } from '../graph/vocabulary';
import { ensureEncoder } from '../inference/encoderFiles';
import { loadSpanTagger } from '../inference/loadSpanTagger';
import { weightsOf } from '../inference/shippedModel';
import { WordPieces } from '../inference/WordPieces';
import { findElements } from '../ingest/contracts/elements/findElements';
import { elementTagger, type TagElements, type Tagged } from '../ingest/contracts/elements/tags';
import type { Structure } from '../ingest/contracts/readStructure';

export const FIELDS = [
  'title',
  'parties',
  'agreementDate',
  'effectiveDate',
  'terminationDate',
  'statedTerminationDate',
  'governingLaw',
  'role',
  'salary',
  'amendment',
  'template',
] as const;
export type Field = (typeof FIELDS)[number];
export type Values = Record<Field, string[]>;

/** The shipped tagger, or other weights, as for the learning curve. */
export async function loadElementTagger(weights = weightsOf('elements')): Promise<TagElements> {
  return elementTagger(new WordPieces(await ensureEncoder()), await loadSpanTagger(weights));
}

/** The values that a query would give for a contract with these spans. */
export function valuesOf(structure: Structure, spans: readonly Tagged[]): Values {
  const findings = {
    ...findElements(structure, spans),
    givenTitle: null,
    warnings: [],
    provisions: [],
    unreadable: false,
  };
  const { facts, elements } = factsOf(findings, {
    contract: '',
    sentences: [],
    quote: quoter({ text: structure.flow, pageStarts: [] }),
  });
  const listed = (value: string | null | false): string[] => (value ? [value] : []);
  return {
    title: listed(facts.title),
    parties: elements.flatMap(({ kind, value }) => listed(kind === ElementKind.PARTY && value)),
    agreementDate: listed(facts.agreementDate),
    effectiveDate: listed(facts.effectiveDate),
    terminationDate: listed(facts.terminationDate),
    statedTerminationDate: elements.flatMap(({ kind, status, value }) =>
      listed(kind === ElementKind.TERMINATION_DATE && status === ElementStatus.STATED && value),
    ),
    governingLaw: listed(facts.governingLaw),
    role: listed(facts.role),
    salary: listed(
      facts.salaryAmount !== null && salaryKey(facts.salaryAmount, facts.salaryCurrency, facts.salaryPeriod),
    ),
    amendment: listed(facts.isAmendment && 'yes'),
    template: listed(facts.isTemplate && 'yes'),
  };
}

/** The probes tell a year and a month from all other periods. */
export function salaryKey(amount: number, currency: string | null, per: string | null): string {
  return `${amount.toFixed(2)} ${currency} ${per === 'year' || per === 'month' ? per : 'other'}`;
}
