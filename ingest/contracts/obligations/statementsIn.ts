import { Modality } from '../../../graph/portfolioVocabulary';
import type { Range } from '../../text/Range';
import { MODAL, readModal } from './modals';
import { SUBORDINATE, type Subject, type Subjects } from './subjects';

/** One "who, modal, act" of a sentence. Ranges are into the sentence. */
export interface Statement {
  subjects: string[];
  modality: Modality;
  opening: Range;
  action: Range;
}

/** A second modal of one subject follows these. */
const JOINED = /(?:,? (?:and|or|but|nor)(?:, [^,;]{1,80},)?|[,;])(?: (?:further|also|then|thereafter|hereby))?,? $/i;
const IN_RELATIVE = /\b(?:which|that|who)\b[^,]*,[^,]*, $/;
const INVERTED = /\b(?:in no (?:event|case)|under no circumstances|at no time|nor)\b[^;]{0,60}$/i;
const FORECAST =
  /\b(?:acknowledges?|understands?|recognizes?|represents?|warrants?)\b(?:(?!\bagree|\bcovenant)[^;])*\bthat\b/i;
const PASSIVE =
  /^(?<not> not)?(?:,[^,;]{1,80},)? (?:only )?be (?:\w+ly )?(?!(?:deem|execut|constru|govern|own|employ|receiv|retain|held|requir|request|determin|cover|affect|limit|bound|replac|follow|accompan|increas|reduc))(?:\w+ed|paid|borne|made|given|sold|kept|sent|met|withheld)\b(?:(?:,| or| and)+ (?:otherwise )?\w+ed)*(?: (?:\w+ly|at any time|in whole or in part|only|in writing|for \w+|without cause))* by(?= )/;
const ENDS_ACTION = /;(?! (?:and |or |nor )?\(\w{1,4}\))|,? provided(?:,? (?:however|further|always),?)? that\b/i;
/** What leads from one act into the next clause. */
const LINK =
  /(?:\b(?:and|or|but),? (?:if|at|in|upon|on|unless|where)\b[^,;]{1,120}, |\band,? within\b[^,;]{0,59}[^,;~]~*,? |\bin (?:which|such) (?:case|event)\b|[\s,;]|\b(?:and|or|but|then|provided|however|further|except|that)\b|\(\w{1,4}\)){1,12}$/i;

/** Reads a sentence whose asides are hidden. A modal counts only in a main clause, and with someone who can be bound. */
export function statementsIn(text: string, subjects: Subjects): Statement[] {
  const found: Statement[] = [];
  let previous: { names: string[]; modal: string } | undefined;
  let [passed, hasMain] = [0, false];
  for (const { 0: modal, index } of text.matchAll(MODAL)) {
    const [end, before] = [index + modal.length, text.slice(passed, index)];
    const own: Subject | undefined = subjects.before(text, passed, index, hasMain || /\bhereby\b/i.test(before));
    // In "shall require its successor to assume and agree to", "agree" is a part of the act.
    if (!own && /^(?:agree|undertake|covenant|promise)$/i.test(modal) && previous?.modal !== modal) continue;
    const turned = !own && INVERTED.test(before) ? subjects.opening(text.slice(end)) : undefined;
    const shared: string[] | undefined =
      JOINED.test(before) && !IN_RELATIVE.test(before)
        ? passed === 0
          ? subjects.ofOpening(before)
          : previous?.names
        : undefined;
    const names: string[] = own?.names ?? turned?.names ?? shared ?? [];
    const start = own?.start ?? (turned ? passed + before.search(INVERTED) : index);

    const from = end + (turned?.end ?? 0);
    const negated =
      turned !== undefined || /^(?:neither|no) /i.test(own ? text.slice(own.start, index) : (names[0] ?? ''));
    const isForecast =
      /^(?:may|will)$/i.test(modal) && !/^ not\b/i.test(text.slice(end)) && FORECAST.test(text.slice(0, index));
    const reading = names.length > 0 && !isForecast ? readModal(modal, text.slice(from), negated) : undefined;
    const passive = names.length === 0 && !hasMain ? passiveAt(text, index, modal, subjects) : undefined;

    // A new main clause ends the act before it, whether or not it binds anyone.
    const last = found.at(-1)?.action;
    const isObject =
      !reading &&
      /(?:(?<!provided|except|however,?) that|(?<![,;]) or) $/i.test(text.slice(Math.max(0, start - 20), start));
    if (last?.end === text.length && names.length > 0 && !isObject)
      last.end = Math.max(
        last.start,
        start - (LINK.exec(text.slice(Math.max(last.start, start - 160), start))?.[0].length ?? 0),
      );
    if (passive) found.push(passive);
    if (reading) {
      const at = from + reading.actionAt;
      found.push({
        subjects: names,
        modality: reading.modality,
        opening: { start, end: at },
        action: { start: at, end: text.length },
      });
    }
    previous = names.length > 0 ? { names, modal } : undefined;
    hasMain ||= names.length > 0 || !SUBORDINATE.test(before);
    passed = end;
  }
  for (const { action } of found) {
    const stop = text.slice(action.start, action.end).search(ENDS_ACTION);
    if (stop > 0) action.end = action.start + stop;
  }
  return found;
}

/** "Fees shall be paid by the Buyer" has the whole clause for its act. */
function passiveAt(text: string, index: number, modal: string, subjects: Subjects): Statement | undefined {
  const [before, after] = [text.slice(0, index), text.slice(index + modal.length)];
  const verb = /^(?:shall|will|must|may)$/i.test(modal) ? PASSIVE.exec(after) : null;
  const agent = verb && subjects.opening(after.slice(verb[0].length));
  const own = before.slice(before.lastIndexOf(', ') + 1);
  if (!agent || own.trim() === '' || /\b(?:as|that|which|who|if|unless|nothing)\b/i.test(own)) return undefined;
  const isNot = verb.groups!.not !== undefined || /(?:^|, )(?:no|neither|none)\b/i.test(before);
  const start = SUBORDINATE.test(before.slice(0, 15)) ? before.length - own.length : 0;
  return {
    subjects: agent.names,
    modality: isNot ? Modality.MUST_NOT : /may/i.test(modal) ? Modality.MAY : Modality.MUST,
    opening: { start, end: start },
    action: { start, end: text.length },
  };
}
