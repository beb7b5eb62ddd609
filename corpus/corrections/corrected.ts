import escapeRegExp from 'lodash/escapeRegExp';
import { FamilyRole } from '../../graph/portfolioVocabulary';
import { CorrectionKind, ElementKind, ElementStatus } from '../../graph/vocabulary';
import type { Findings, Found } from '../facts/Findings';
import type { Correction } from './Said';

/** The findings, with each correction in place of what it corrects. Sentences are in reading order. */
export function corrected(
  findings: Findings,
  corrections: readonly Correction[],
  text: string,
  sentences: readonly { end: number }[],
): Findings {
  return corrections.reduce((known, correction): Findings => {
    switch (correction.kind) {
      case CorrectionKind.MARKS: {
        const { isAmendment = known.isAmendment, isTemplate = known.isTemplate } = correction;
        const otherwise = known.isAmendment ? FamilyRole.AGREEMENT : known.familyRole;
        return { ...known, isAmendment, isTemplate, familyRole: isAmendment ? FamilyRole.AMENDMENT : otherwise };
      }
      case CorrectionKind.LINK:
        return { ...known, familyRole: correction.role, isAmendment: correction.role === FamilyRole.AMENDMENT };
      case CorrectionKind.PROVISION: {
        const { provision: name, has, quote } = correction;
        const place = quote === null ? undefined : locate(quote, text);
        const quoted = place ? sentences.findIndex(({ end }) => end > place.start) : -1;
        const shown = quoted >= 0 ? [quoted] : (known.provisions.find((each) => each.name === name)?.sentences ?? []);
        const said = { name, confidence: Number(has), sentences: shown, corrected: true };
        return { ...known, provisions: [...known.provisions.filter((each) => each.name !== name), said] };
      }
      case CorrectionKind.ELEMENT:
        return { ...known, elements: withElement(known.elements, correction, text) };
      default:
        return known;
    }
  }, findings);
}

function withElement(
  known: Found[],
  { id, element, values }: Correction & { kind: CorrectionKind.ELEMENT },
  text: string,
): Found[] {
  const said = values.map(({ quote, ...value }): Found => ({
    kind: element,
    ...((quote === null ? undefined : locate(quote, text)) ?? { start: 0, end: 0 }),
    ...value,
    status: ElementStatus.CORRECTED,
    confidence: 1,
    correction: id,
  }));
  // The end of the first term follows from its length.
  const term = element === ElementKind.TERM ? said.find(({ value }) => value !== null) : undefined;
  const end: Found[] = term?.value?.startsWith('P')
    ? [
        {
          ...term,
          kind: ElementKind.TERMINATION_DATE,
          value: null,
          status: ElementStatus.COMPUTED,
          term: { length: term.value, from: 'effective' },
        },
      ]
    : [];
  const others = known.filter(({ kind }) => kind !== element && !(term && kind === ElementKind.TERMINATION_DATE));
  return [...others, ...said, ...end].sort((a, b) => a.start - b.start);
}

/** The first place where the words stand, however the lines are broken. */
export function locate(quote: string, text: string): { start: number; end: number } | undefined {
  const words = quote
    .trim()
    .split(/\s+/)
    .map(escapeRegExp)
    .join(String.raw`\s+`);
  const found = new RegExp(words).exec(text) ?? new RegExp(words, 'i').exec(text);
  return found?.[0] ? { start: found.index, end: found.index + found[0].length } : undefined;
}
