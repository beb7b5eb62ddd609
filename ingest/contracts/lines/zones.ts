import { ATTACHMENT, DUTY } from '../../text/wording';
import { findPreamble } from '../preamble';
import type { LogicalLine } from './logicalLines';
import * as is from './patterns';

/** Where in a contract's usual order a line stands. `label` is the heading of a schedule. */
export type Zone = 'front' | 'contents' | 'parties' | 'recitals' | 'opening' | 'body' | 'execution' | 'label';

const LONGEST_RECITALS = 25;
const LEADER = /(?:\.\s?\.|\s{2}|\t)\s?\d{1,3}$/;

export function zonesOf(lines: readonly LogicalLine[]): { zone: Zone; inSchedule: boolean }[] {
  const bodies = lines.map(({ body }) => body);
  const preamble = findPreamble(lines, bodies);
  const opens = lines.map(({ body, tail, marker }) => !marker && (is.OPENING.test(body) || is.OPENING.test(tail)));
  const openingNear = (i: number): boolean => opens.slice(i + 1, i + LONGEST_RECITALS).includes(true);
  let [zone, inSchedule, begun] = ['front' as Zone, false, false];
  // Whether the body of the contract, or of the form in this schedule, has begun.
  let operative = false;

  function next(line: LogicalLine, i: number): Zone {
    const { body, shape, marker } = line;
    const binds = shape === 'prose' && DUTY.test(body);
    const numbered = marker?.form === 'decimal' || marker?.form === 'article';
    if (is.CONTENTS.test(body) || (is.LIST_OF_EXHIBITS.test(body) && !marker && isLabel(lines[i + 1])))
      return 'contents';
    if (!binds && [line, lines[i + 1]].every(isEntry) && !begun) return 'contents';
    if (!begun && [1, 3].every((ahead) => /^\d{1,3}$/.test(bodies[i + ahead] ?? '')) && line.marker) return 'contents';
    if (zone === 'contents' && begun && isLabel(line) && line.after === 'page') return 'label';
    if (zone === 'contents' && !endsContents(line, lines.slice(i + 1, i + 3))) return zone;
    if (begun && isLabel(line) && !isLabel(lines[i + 1]) && !(zone === 'body' && isLabel(lines[i - 1]))) return 'label';
    if (zone === 'label' && shape === 'heading' && !marker && !is.RECITALS_HEADING.test(body) && !body.endsWith(':'))
      if (isLabel(lines[i - 1]) || /^to\b|\bto$/i.test(bodies[i - 1]!) || /^to\b/i.test(body)) return zone;
    if (begun && !marker && is.EXECUTION.test(body)) return 'execution';
    if (zone === 'body' && begun && leadsToSignature(lines.slice(i, i + 5))) return 'execution';
    if (zone === 'execution')
      return (numbered && shape !== 'other') || (shape === 'prose' && body.length > 250) ? 'body' : zone;
    if (i >= preamble.first && i <= preamble.last) return 'parties';
    if (i < preamble.first) return 'front';
    if (is.RECITAL.test(body) || (!operative && !numbered && is.RECITALS_HEADING.test(body))) return 'recitals';
    if (operative) return zone === 'recitals' && opens[i] ? 'opening' : 'body';
    if (opens[i] && (body.length < 600 || /^now/i.test(body))) return 'opening';
    if (!marker && is.OPENING_HEADING.test(body) && zone !== 'front' && zone !== 'contents') return 'opening';
    if (zone === 'opening') return 'body';
    if (zone === 'recitals')
      return !openingNear(i) && (numbered || shape === 'heading' || (!marker && binds)) ? 'body' : zone;
    if (zone === 'parties' && !numbered && shape === 'prose' && openingNear(i)) return 'recitals';
    if (inSchedule && shape === 'prose' && /^this\b.{0,300}\bbetween\b/i.test(body)) return 'parties';
    return numbered ||
      (shape === 'prose' && /[.:;]/.test(line.tail) && !is.REFERENCE.test(body)) ||
      inSchedule ||
      zone === 'parties'
      ? 'body'
      : 'front';
  }

  return lines.map((line, i) => {
    zone = next(line, i);
    inSchedule ||= zone === 'label';
    operative =
      zone === 'body' ? operative || line.shape === 'prose' : operative && zone !== 'label' && zone !== 'parties';
    begun ||= operative;
    return { zone, inSchedule };
  });
}

function isEntry(line: LogicalLine | undefined): boolean {
  return (
    !!line &&
    (LEADER.test(line.text.slice(-12)) || (!!line.marker && line.shape === 'heading' && /\s\d{1,3}$/.test(line.tail)))
  );
}

/** A party's name stands over its signature. */
function leadsToSignature(lines: readonly LogicalLine[]): boolean {
  const signature = lines.findIndex(({ body }) => /^(?:by\b\s?[:_]|signature\b)|\/s\//i.test(body));
  const isName = ({ shape, marker, body }: LogicalLine): boolean =>
    shape !== 'prose' && !marker && !is.POSTAL.test(body);
  return signature > 0 && lines.slice(0, signature).every(isName);
}

function isLabel(line: LogicalLine | undefined): boolean {
  if (!line || line.marker || line.text.length > 250) return false;
  const label = ATTACHMENT.exec(line.body)?.[0];
  if (label === undefined) return /^(?:the )?(?:schedule|annex|appendix)$/i.test(line.body);
  return !/^,|^ \p{Ll}{3}|^ is\b/u.test(line.body.slice(label.length)) && !DUTY.test(line.body);
}

/** The first prose ends a table of contents, and so does the heading over it. */
function endsContents(line: LogicalLine, following: readonly LogicalLine[]): boolean {
  const isText = ({ shape, body, text }: LogicalLine): boolean =>
    shape === 'prose' &&
    !LEADER.test(text.slice(-12)) &&
    (body.length > 200 || /\b(?:shall|is|are|agrees?)\b/.test(body));
  if (isText(line)) return true;
  if (isEntry(line) || ATTACHMENT.test(line.body)) return false;
  const titled = line.shape === 'heading' && is.NAMES_INSTRUMENT.test(line.body) && !line.marker;
  return following.slice(0, titled ? 2 : 1).some(isText) && (titled || line.marker !== undefined);
}
