import type { Marker } from '../text/marker';

/** An open clause: how it is numbered, and its number as a lawyer would cite it. */
export interface Level {
  style: string;
  number: string | null;
  label?: string;
}

const ROMAN = /^[ivx]+$/i;

/** Where a newly numbered clause goes: under the first `keep` of the open clauses. */
export function place(
  { form, label }: Marker,
  open: readonly Level[],
  nextLabel: () => string | undefined,
): { keep: number; level: Level } {
  const romanArticle =
    form === 'dotted' && /^[IVX]+$/.test(label) && !followsLetter(label, open) && open[0]?.style !== 'decimal';
  if (form === 'article' || romanArticle) return { keep: 0, level: { style: 'article', number: label } };
  if (form === 'decimal') {
    const depth = (number: string | null): number => number?.split('.').length ?? 0;
    const keep =
      1 +
      open.findLastIndex(
        ({ style, number }) =>
          style === 'article' ||
          (style === 'decimal' && depth(number) < depth(label) && parseInt(label) === parseInt(number ?? '')),
      );
    return { keep, level: { style: 'decimal', number: label } };
  }

  // "(i)" is the letter after "(h)", unless "(ii)" comes next.
  const roman = ROMAN.test(label) && (!followsLetter(label, open) || (label === 'i' && nextLabel() === 'ii'));
  const kind = /\d/.test(label) ? 'digit' : roman ? 'roman' : 'letter';
  const style = `${form} ${kind} ${label === label.toLowerCase() ? 'lower' : 'upper'}`;
  const sibling = open.findIndex((level) => level.style === style);
  const keep = sibling < 0 ? open.length : sibling;
  const parent = open[keep - 1]?.number;
  return { keep, level: { style, label, number: parent || form === 'bracket' ? `${parent ?? ''}(${label})` : label } };
}

function followsLetter(label: string, open: readonly Level[]): boolean {
  const previous = String.fromCharCode(label.charCodeAt(0) - 1);
  return label.length === 1 && open.some((level) => level.label === previous);
}
