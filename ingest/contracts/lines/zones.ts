import { DUTY } from '../../text/wording';
import { findPreamble } from '../preamble';
import { continuesLabel, isLabel, leadsToSignature, opensContents, endsContents } from './landmarks';
import type { LogicalLine } from './logicalLines';
import * as is from './patterns';

/** Where in a contract's usual order a line stands. `label` is the heading of a schedule. */
export type Zone = 'front' | 'contents' | 'parties' | 'recitals' | 'opening' | 'body' | 'execution' | 'label';

interface Progress {
  zone: Zone;
  inSchedule: boolean;
  /** The contract's body has begun. */
  begun: boolean;
  /** So has the body of the form in this schedule, if it is in one. */
  operative: boolean;
}

const LONGEST_RECITALS = 25;

export function zonesOf(lines: readonly LogicalLine[]): Progress[] {
  const preamble = findPreamble(
    lines,
    lines.map(({ body }) => body),
  );
  let at: Progress = { zone: 'front', inSchedule: false, begun: false, operative: false };
  return lines.map((line, i) => {
    const opening = i > preamble.last ? undefined : i < preamble.first ? 'front' : 'parties';
    const zone = byLandmark(lines, i, at) ?? opening ?? byOrder(lines, i, at);
    const operative =
      zone === 'body' ? at.operative || line.shape === 'prose' : at.operative && zone !== 'label' && zone !== 'parties';
    return (at = { zone, operative, inSchedule: at.inSchedule || zone === 'label', begun: at.begun || operative });
  });
}

/** Contents, schedules and signatures may stand anywhere, and show themselves. */
function byLandmark(lines: readonly LogicalLine[], i: number, { zone, begun }: Progress): Zone | undefined {
  const line = lines[i]!;
  if (opensContents(lines, i, begun)) return 'contents';
  if (zone === 'contents' && begun && isLabel(line) && line.after === 'page') return 'label';
  if (zone === 'contents' && !endsContents(line, lines.slice(i + 1, i + 3))) return zone;
  if (begun && isLabel(line) && !isLabel(lines[i + 1]) && !(zone === 'body' && isLabel(lines[i - 1]))) return 'label';
  if (zone === 'label' && continuesLabel(line, lines[i - 1]!)) return zone;
  if ((begun || zone === 'opening') && !line.marker && is.EXECUTION.test(line.body)) return 'execution';
  if (zone === 'body' && begun && leadsToSignature(lines.slice(i, i + 5))) return 'execution';
  if (zone !== 'execution') return undefined;
  // Terms may go on after the signatures, in a form that has no label.
  return (isNumbered(line) && line.shape !== 'other') || (line.shape === 'prose' && line.body.length > 250)
    ? 'body'
    : zone;
}

/** Recitals, the opening words and the body follow the parties, in that order. */
function byOrder(lines: readonly LogicalLine[], i: number, { zone, inSchedule, operative }: Progress): Zone {
  const line = lines[i]!;
  const { body, tail, shape, marker } = line;
  const numbered = isNumbered(line);
  if (is.RECITAL.test(body) || (!operative && !numbered && is.RECITALS_HEADING.test(body))) return 'recitals';
  if (operative) return zone === 'recitals' && opens(line) ? 'opening' : 'body';
  if (!marker && is.PARTIES_HEADING.test(body)) return 'parties';
  if (zone === 'parties' && marker?.form === 'bracket' && /^\d/.test(marker.label) && !DUTY.test(body)) return zone;
  if (opens(line) && (body.length < 600 || /^now/i.test(body))) return 'opening';
  if (!marker && is.OPENING_HEADING.test(body) && zone !== 'front' && zone !== 'contents') return 'opening';
  if (zone === 'opening') return 'body';

  const ahead = lines.slice(i + 1, i + LONGEST_RECITALS);
  if (zone === 'recitals') {
    const restarts =
      shape === 'prose' && ahead.find((next) => next.shape === 'heading' && isNumbered(next))?.marker?.label === '1';
    const binds = shape === 'prose' && !marker && DUTY.test(body);
    return (numbered || binds || shape === 'heading') && !restarts && !ahead.some(opens) ? 'body' : zone;
  }
  if (zone === 'parties' && !numbered && shape === 'prose' && ahead.some(opens)) return 'recitals';
  if (inSchedule && shape === 'prose' && /^this\b.{0,300}\bbetween\b/i.test(body)) return 'parties';
  const sentence = shape === 'prose' && /[.:;]/.test(tail) && !is.REFERENCE.test(body);
  return numbered || sentence || inSchedule || zone === 'parties' ? 'body' : 'front';
}

function opens({ body, tail, marker }: LogicalLine): boolean {
  return !marker && (is.OPENING.test(body) || is.OPENING.test(tail));
}

function isNumbered({ marker }: LogicalLine): boolean {
  return marker?.form === 'decimal' || marker?.form === 'article';
}
