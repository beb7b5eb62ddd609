import escapeRegExp from 'lodash/escapeRegExp';
import { CorrectionKind, ElementStatus } from '../../graph/vocabulary';
import type { Findings, Found } from '../facts/Findings';
import type { Correction } from './Said';

/** The findings, with each correction in place of what it corrects. */
export function corrected(findings: Findings, corrections: readonly Correction[], text: string): Findings {
  return corrections.reduce((known, correction): Findings => {
    if (correction.kind === CorrectionKind.MARKS) {
      const { isAmendment = known.isAmendment, isTemplate = known.isTemplate } = correction;
      return { ...known, isAmendment, isTemplate };
    }
    if (correction.kind !== CorrectionKind.ELEMENT) return known;
    const said = correction.values.map(({ quote, ...value }): Found => ({
      kind: correction.element,
      ...((quote === null ? undefined : locate(quote, text)) ?? { start: 0, end: 0 }),
      ...value,
      status: ElementStatus.CORRECTED,
      confidence: 1,
      correction: correction.id,
    }));
    const others = known.elements.filter(({ kind }) => kind !== correction.element);
    return { ...known, elements: [...others, ...said].sort((a, b) => a.start - b.start) };
  }, findings);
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
