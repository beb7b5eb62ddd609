import pick from 'lodash/pick';
import sortedLastIndexBy from 'lodash/sortedLastIndexBy';
import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import type { Quote } from '../../graph/quoter';
import { ElementKind, ElementStatus } from '../../graph/vocabulary';
import { partyKey } from '../parties/names';
import type { Findings, Found } from './Findings';
import { termEnd } from '../term/periods';
import { valuesOf, type Values } from './valuesOf';

type Facts = Pick<
  Node<'Contract'>,
  | 'title'
  | 'warnings'
  | 'firstParty'
  | `${'agreement' | 'effective' | 'termination'}Date`
  | keyof Values
  | 'familyRole'
  | 'isAmendment'
  | 'isTemplate'
>;

export interface Source {
  contract: string;
  /** In reading order. */
  sentences: readonly { start: number; end: number }[];
  quote: Quote;
}

const LIMITS = [ElementKind.TERM, ElementKind.RENEWAL, ElementKind.NOTICE_PERIOD, ElementKind.LIABILITY_CAP];

/** A name, a date or the like. The other elements take a whole sentence, which is a term of the bargain and may be rare. */
export function isParticular({ kind }: { kind: ElementKind }): boolean {
  return !LIMITS.includes(kind);
}

/** The ids of the sentences that hold a particular. */
export function templatedBy(elements: readonly Node<'Element'>[]): Set<string | null> {
  return new Set(elements.filter(isParticular).map(({ sentence }) => sentence));
}

/** A contract's own values and its element nodes, from what was found or corrected. */
export function factsOf(
  findings: Findings,
  { contract, sentences, quote }: Source,
): { facts: Facts; elements: Node<'Element'>[] } {
  const stated = (kind: ElementKind): Found | undefined => findings.elements.find((each) => each.kind === kind);
  const agreement = stated(ElementKind.AGREEMENT_DATE);
  const said = stated(ElementKind.EFFECTIVE_DATE);
  const effective = said?.value === null && said.status === ElementStatus.CORRECTED ? agreement : (said ?? agreement);

  const all = findings.elements.flatMap((found): Found[] => {
    if (!found.term) return [found];
    const { from, length } = found.term;
    const origin =
      from === 'effective'
        ? effective
        : from === 'agreement'
          ? (agreement ?? effective)
          : { value: from, status: ElementStatus.STATED };
    const value = origin?.value ? termEnd(origin.value, length) : null;
    if (value) return [{ ...found, value }];
    return origin?.status === ElementStatus.AMBIGUOUS || origin?.status === ElementStatus.REDACTED
      ? [{ ...found, status: origin.status }]
      : [];
  });
  const valueOf = (kind: ElementKind): string | null =>
    all.find((each) => each.kind === kind && each.value)?.value ?? null;
  const keyOf = ({ party, value }: Found): string | null => (party && value ? partyKey(value, party.isPerson) : null);
  const titleCorrected = stated(ElementKind.TITLE)?.status === ElementStatus.CORRECTED;
  const ambiguous = new Set(
    findings.elements.flatMap((each) =>
      each.status === ElementStatus.AMBIGUOUS ? quote(each).text.replace(/\s+/g, ' ') : [],
    ),
  );

  return {
    facts: {
      title: (titleCorrected ? null : findings.givenTitle) ?? valueOf(ElementKind.TITLE),
      warnings: [
        ...findings.warnings,
        ...[...ambiguous].map((date) => `The date ${date} could be day first or month first, so it has no value.`),
      ],
      firstParty: valueOf(ElementKind.PARTY),
      agreementDate: agreement?.value ?? null,
      effectiveDate: effective?.value ?? null,
      terminationDate: valueOf(ElementKind.TERMINATION_DATE),
      ...valuesOf(stated),
      familyRole: findings.familyRole,
      isAmendment: findings.isAmendment,
      isTemplate: findings.isTemplate,
    },
    elements: all.map((found, i) => {
      const { kind, value, status, confidence, party, start, end } = found;
      const details = JSON.stringify(pick(found, 'salary', 'renewal', 'cap', 'extension', 'lengthOnly', 'ofItself'));
      const sentence = start < end ? sortedLastIndexBy<{ start: number }>(sentences, { start }, 'start') - 1 : -1;
      return {
        id: partId(contract, 'Element', i),
        ...(start < end ? quote({ start, end }) : { start, end, text: '', page: null }),
        contract,
        sentence: sentence < 0 ? null : partId(contract, 'Sentence', sentence),
        position: i,
        kind,
        value,
        status,
        confidence,
        correction: found.correction ?? null,
        partyKey: keyOf(found),
        party: null,
        isPerson: party?.isPerson ?? null,
        role: party?.role ?? null,
        definedName: party?.definedName ?? null,
        incorporatedIn: party?.incorporatedIn ?? null,
        details: details === '{}' ? null : details,
      };
    }),
  };
}
