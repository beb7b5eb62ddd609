import { ATTACHMENT, DUTY } from '../../text/wording';
import { isSentence, type LogicalLine } from './logicalLines';
import * as is from './patterns';

const LEADER = /(?:\.\s?\.|\s{2}|\t)\s?\d{1,3}$/;

/** By its heading; or, before the body has `begun`, by entries that end in page numbers. */
export function opensContents(lines: readonly LogicalLine[], i: number, begun: boolean): boolean {
  const [line, next, , third] = lines.slice(i, i + 4) as [LogicalLine, ...(LogicalLine | undefined)[]];
  if (is.CONTENTS.test(line.body) || (is.LIST_OF_EXHIBITS.test(line.body) && !line.marker && isLabel(next)))
    return true;
  const pagesBelow = line.marker !== undefined && [next, third].every((each) => /^\d{1,3}$/.test(each?.body ?? ''));
  const binds = line.shape === 'prose' && DUTY.test(line.body);
  return !begun && (pagesBelow || (!binds && isEntry(line) && isEntry(next)));
}

/** A schedule's name, and the "to the Supply Agreement" under its label. */
export function continuesLabel({ shape, marker, body }: LogicalLine, previous: LogicalLine): boolean {
  if (shape !== 'heading' || marker || is.RECITALS_HEADING.test(body) || body.endsWith(':')) return false;
  return isLabel(previous) || /^to\b|\bto$/i.test(previous.body) || /^to\b/i.test(body);
}

function isEntry(line: LogicalLine | undefined): boolean {
  return (
    !!line &&
    (LEADER.test(line.text.slice(-12)) || (!!line.marker && line.shape === 'heading' && /\s\d{1,3}$/.test(line.tail)))
  );
}

/** A party's name stands over its signature. */
export function leadsToSignature(lines: readonly LogicalLine[]): boolean {
  const signature = lines.findIndex(({ body }) => /^(?:by\b\s?[:_]|signature\b)|\/s\//i.test(body));
  const isName = ({ shape, marker, body }: LogicalLine): boolean =>
    shape !== 'prose' && !marker && !is.POSTAL.test(body);
  return signature > 0 && lines.slice(0, signature).every(isName);
}

export function isLabel(line: LogicalLine | undefined): boolean {
  if (!line || line.marker || line.text.length > 250) return false;
  const label = ATTACHMENT.exec(line.body)?.[0];
  if (label === undefined) return /^(?:the )?(?:schedule|annex|appendix)$/i.test(line.body);
  return !/^,|^ \p{Ll}{3}|^ is\b/u.test(line.body.slice(label.length)) && !DUTY.test(line.body);
}

/** The first sentence ends a table of contents, and so do the headings over it. */
export function endsContents(line: LogicalLine, following: readonly LogicalLine[]): boolean {
  const isText = (each: LogicalLine): boolean =>
    each.shape === 'prose' &&
    !isEntry(each) &&
    (each.body.length > 200 || isSentence(each) || /\b(?:shall|is|are|agrees?)\b/.test(each.body));
  if (isText(line)) return true;
  if (isEntry(line) || ATTACHMENT.test(line.body)) return false;
  const framing =
    is.PARTIES_HEADING.test(line.body) || is.RECITALS_HEADING.test(line.body) || is.OPENING.test(line.body);
  if (framing && !line.marker)
    return !isEntry(following[0]) && (following[0]?.shape === 'prose' || following[0]?.marker?.form === 'bracket');
  const titled = line.shape === 'heading' && is.NAMES_INSTRUMENT.test(line.body) && !line.marker;
  return following.slice(0, titled ? 2 : 1).some(isText) && (titled || line.marker !== undefined);
}
