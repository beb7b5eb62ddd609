import type { LogicalLine } from './logicalLines';

/** How a line is numbered, such that the items of one list mostly agree: "decimal2" for 7.2, "bracketa" for (b). */
export function styleOf({ marker, text }: LogicalLine): string {
  if (!marker) return /^(?:[•·▪●◦]|[-*+o]\s)/.test(text) ? 'bullet' : 'none';
  const { form, label } = marker;
  if (form === 'article') return form;
  if (form === 'decimal') return `decimal${Math.min(3, label.split('.').length)}`;
  return form + (/^[ivx]+$/.test(label) ? 'i' : /\d/.test(label) ? '1' : label === label.toLowerCase() ? 'a' : 'A');
}
