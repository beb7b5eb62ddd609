import type { Line } from './Run';
import { breaksOff, couldEnd, isLabel, opensField, opensInLowerCase, opensWithLabel } from './wording';

/** How a stretch of lines is set. */
export interface Setting {
  /** The distance between the baselines within a paragraph, in ems. */
  leading: number;
  /** Where full lines end. */
  margin: number;
}

/** Whether a line carries on the paragraph that these lines begin. */
export function continues(lines: readonly Line[], next: Line, { leading, margin }: Setting): boolean {
  const last = lines.at(-1)!;
  const em = Math.max(last.size, next.size);
  const drop = (next.baseline - last.baseline) / em;
  const ended = couldEnd(last.text);
  const labelled = opensWithLabel(next.text);
  const lower = opensInLowerCase(next.text);
  const room = margin - last.right - (next.runs[0]!.firstRight - next.left);
  const full = room < em;
  const long = last.right - last.left > 0.7 * (margin - last.left) && last.text.length > 25;

  if (lines.length === 1 && isLabel(last.text) && opensWithLabel(last.text) && !/^[sa]\w{5}/i.test(last.text))
    return drop < 1.3 * leading && !labelled;
  if (next.left > last.right || (next.right < last.left && !long)) return false;
  if (drop > 1.15 * leading + 0.05)
    return drop < 2.7 && (full || long) && !ended && (lower || (breaksOff(last.text) && !labelled));
  if (lower && !ended) return full || long || breaksOff(last.text) || last.text.length > 40;
  if (Math.min(last.size, next.size) < 0.85 * em && (ended || !long || last.bold !== next.bold)) return false;

  if (opensField(next.text) && last.text.length < 70 && !breaksOff(last.text)) return false;

  const shift = next.left - last.left;
  if (labelled) {
    if (next.runs.length > 1 && isLabel(next.runs[0]!.text) && next.runs[1]!.left - next.runs[0]!.right > 1.3 * em)
      return false;
    if (!full && !(long && breaksOff(last.text))) return false;
    const aligned = lines.length > 1 ? Math.abs(shift) < em / 2 : shift < -em || hangsUnder(last, next);
    if (!ended)
      return (
        aligned ||
        breaksOff(last.text) ||
        /^[\d.]+ \p{Ll}|^\(\d+\) \p{Ll}/u.test(next.text) ||
        /(?:section|clause|article|paragraph)s?$/i.test(last.text.slice(-12))
      );
    return aligned && !last.text.endsWith('.') && !last.text.endsWith(':') && listsInline(lines);
  }
  if (breaksOff(last.text) && (long || full)) return true;
  if (last.bold !== next.bold && (last.bold ? lines.length === 1 && !full : ended)) return false;
  if (!full)
    return long && !ended && shift < 6 * em && /[\p{Ll},]$/u.test(last.text.slice(-1)) && last.text.length > 45;
  if (!ended) return true;
  if (lines.length > 1) return Math.abs(shift) < em / 2 || lower;
  return shift < em / 2 || lower || opensWithLabel(last.text);
}

function hangsUnder(first: Line, next: Line): boolean {
  return first.runs.length > 1 && Math.abs(first.runs[1]!.left - next.left) < next.size / 3;
}

/** An item may come to the start of a line by chance, in a paragraph whose other items lie within lines. */
function listsInline(lines: readonly Line[]): boolean {
  return lines.slice(-12).some(({ text }) => /\p{L}[,;:]? \((?:[a-z]|[ivx]+)\) /u.test(text));
}
