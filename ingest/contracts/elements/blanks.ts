import { ElementStatus } from '../../../graph/vocabulary';
import { oneLine } from '../../text/Range';
import type { Tagged } from './tags';

export const REDACTION =
  /\[\s*(?:\*[\s*]*|#{3,}|x{3,}|…|redacted\b[^\]]*|(?:confidential|omitted)\b[^\]]*)\]|\*{3}|\* \* \*|(?<!\S)\*+(?!\S)|\bX{4,}\b|[█■]{2}/i;
const BLANK =
  /_{2}|\[[^\]]*\]?|[●•]|^<|[{}]|^(?:enter|insert)\b|\.{5}|^\(.*\)$|^(?:name|date|title|company|employee|executive|tb[acd])$/i;

export function isRedacted(text: string): boolean {
  return REDACTION.test(text);
}

/** A place left to be filled in: "[Name]", a blank line. */
export function isPlaceholder(text: string): boolean {
  return !isRedacted(text) && (BLANK.test(filledIn(text)) || !/[\p{L}\d]/u.test(text));
}

/** The words without the line that they were typed on: "__May_, 2008". */
export function filledIn(text: string): string {
  return oneLine(text.replace(/(?<!_)_+(?=[\p{L}$£€]|\d)(?!(?:st|nd|rd|th|day)\b)|(?<=[\p{L}\d])_+/gu, ' '));
}

/** What a span gives: its value, or that it is redacted, or nothing where it is a blank or cannot be read. */
export function readingOf(
  { start, end, text, confidence }: Tagged,
  valueOf: (text: string) => string | null | undefined,
): { start: number; end: number; confidence: number; value: string | null; status: ElementStatus } | undefined {
  if (isRedacted(text)) return { start, end, confidence, value: null, status: ElementStatus.REDACTED };
  const value = isPlaceholder(text) ? null : valueOf(filledIn(text));
  return value ? { start, end, confidence, value, status: ElementStatus.STATED } : undefined;
}
