import { Modality } from '../../../graph/portfolioVocabulary';
import type { Range } from '../../text/Range';
import type { Actors } from './actors';
import { MODAL, readModal } from './modals';

/** One "who, modal, act" of a sentence. Ranges are into the sentence. */
export interface Statement {
  subjects: string[];
  modality: Modality;
  opening: Range;
  action: Range;
}

const REACH = 320;
/** Between a subject and its modal. */
const TAIL = String.raw`(?: ?~+|,? (?:and|or|nor|and/or) (?:any of |each of )?(?:its|his|her|their|your|any) [\w ,-]{1,70}?|, [^,;]{1,110},| (?:hereby|also|further|each|both|expressly|specifically|irrevocably|then|thereafter|therefore|jointly and severally|(?:acknowledges?|represents?|warrants?|understands?|covenants?|agrees?|undertakes?)(?:,| and)|and)){0,5}`;
/** What may come before the subject of a main clause. */
const MAIN =
  /(?:^|[,;:.~—-]|\(\w{1,4}\)|^["“]|\b(?:then|but|however|thereafter|otherwise|provided(?:,? \w+,?)? that|except that|(?:agree[sd]?|covenants?|undertakes?|understood)(?: and \w+)?(?: with \w+(?: \w+)?)?,? that|(?:case|event|term|period|time|agreement|date|hereof|hereunder|thereof|reason|request|notice)))\W{0,2}$/i;
const JOINED = /(?:,? (?:and|or|but|nor)|[,;])(?: (?:further|also|then|thereafter|hereby))?,? $/i;
const SUBORDINATE = /\b(?:if|unless|until|in the event|in case|should|when|where|whether|to the extent)\b/i;
const INVERTED = /\b(?:in no (?:event|case)|under no circumstances|at no time|nor)\b[^;]{0,60}$/i;
const FORECAST =
  /\b(?:acknowledges?|understands?|recognizes?|represents?|warrants?)\b(?:(?!\bagree|\bcovenant)[^;])*\bthat\b/i;
const PASSIVE = String.raw`^(?<not> not)?(?:,[^,;]{1,80},)? (?:only )?be (?:\w+ly )?(?!(?:deem|constru|govern|own|employ|receiv|retain|held|requir|request|determin|cover|affect|limit|bound|replac|follow|accompan|increas|reduc))(?:\w+ed|paid|borne|made|given|sold|kept|sent|met|withheld)\b(?:(?:,| or| and)+ (?:otherwise )?\w+ed)*(?: (?:\w+ly|at any time|in whole or in part|only|in writing|for \w+|without cause))* by `;
const PRONOUN = /^(?:it|he|she)$/i;
const ENDS_ACTION = /;(?! (?:and |or |nor )?\(\w{1,4}\))|,? provided(?:,? (?:however|further|always),?)? that\b/i;

/** Reads sentences whose asides are hidden. A modal counts only in a main clause, and with someone who can be bound. */
export function statementReader(actors: Actors): (sentence: string) => Statement[] {
  const one = `(?<![\\p{L}\\d'’-])${actors.pattern}(?![\\p{L}\\d'’-])`;
  const subject = new RegExp(
    String.raw`(?:(?:[Nn]either|[Bb]oth|[Ee]ither|[Ee]ach of) )?(?<first>${one})(?: (?:and|or|nor) (?<second>${one}))?${TAIL} $`,
    'uy',
  );
  const [anyActor, inverted, agent] = [
    new RegExp(one, 'gu'),
    new RegExp(`^ (${one})`, 'u'),
    new RegExp(`${PASSIVE}(?<by>${one})`, 'u'),
  ];

  /** The longest subject that ends before a modal and opens a main clause. */
  function subjectBefore(
    text: string,
    at: number,
    after: number,
    hasMain: boolean,
  ): (Range & { names: string[] }) | undefined {
    const head = text.slice(0, at);
    for (let start = Math.max(after, at - REACH); start < at; start++) {
      if (start > 0 && !/[\s"“]/.test(text[start - 1]!)) continue;
      const before = text.slice(Math.max(0, start - 60), start);
      const joined = /\b(?:and|or) $/i.test(before) && (hasMain || /[,;] (?:and|or) $/.test(before));
      if (!joined && !MAIN.test(before)) continue;
      // "If the Buyer is late, or the Seller shall fail ..." is still the condition.
      if (
        !hasMain &&
        /(?:\b(?:and|or)|\)) $/i.test(before) &&
        SUBORDINATE.test(text.slice(0, start)) &&
        !/(?:,|\bthen)[: ]+\(\w+\) $/.test(before)
      )
        continue;
      subject.lastIndex = start;
      const { first, second } = subject.exec(head)?.groups ?? {};
      const names = [first, second].flatMap((each) => (each && actors.within(each) === each ? each : []));
      if (first && names[0] === first) return { start, end: at, names };
    }
    return undefined;
  }

  /** "It" is the sentence's first actor, as in "If the Buyer is late, it shall" and "The Buyer agrees that it will". */
  function antecedent(pronoun: string, before: string): string | undefined {
    const first = Array.from(before.matchAll(anyActor), (match) => actors.within(match[0])).find(
      (each) => each && !PRONOUN.test(each),
    );
    return /^it$/i.test(pronoun) ? first : pronoun;
  }

  return (text) => {
    const found: Statement[] = [];
    let previous: Statement | undefined;
    let [passed, modals] = [0, 0];
    for (const { 0: modal, index } of text.matchAll(MODAL)) {
      const [end, before] = [index + modal.length, text.slice(passed, index)];
      const own = subjectBefore(text, index, passed, modals > 0 || /\bhereby\b/i.test(before));
      const turned = !own && INVERTED.test(before) ? inverted.exec(text.slice(end)) : null;
      const shared =
        !own && !turned && JOINED.test(before) && !/\b(?:which|that|who)\b[^,]*,[^,]*, $/.test(before)
          ? previous
          : undefined;
      const said = own?.names ?? (turned ? [actors.within(turned[1]!)] : shared?.subjects) ?? [];
      const subjects = said.flatMap(
        (name) => (name && PRONOUN.test(name) ? antecedent(name, text.slice(0, own?.start)) : name) ?? [],
      );
      const from = end + (turned?.[0].length ?? 0);
      const negated = turned !== null || /^(?:neither|no) /i.test(own ? text.slice(own.start) : (subjects[0] ?? ''));
      const isForecast =
        /^(?:may|will)$/i.test(modal) && FORECAST.test(text.slice(0, index)) && !/^ not\b/i.test(text.slice(end));
      const reading = subjects.length > 0 && !isForecast ? readModal(modal, text.slice(from), negated) : undefined;
      const start = own?.start ?? (turned ? passed + before.search(INVERTED) : index);
      const statement = reading
        ? {
            subjects,
            modality: reading.modality,
            opening: { start, end: from + reading.actionAt },
            action: { start: from + reading.actionAt, end: text.length },
          }
        : subjects.length === 0 && modals === 0
          ? passiveAt(text, index, modal)
          : undefined;
      const last = found.at(-1);
      // A new main clause ends the act before it, whether or not it binds anyone.
      if (last && subjects.length > 0 && last.action.end === text.length)
        last.action.end = Math.max(
          last.action.start,
          text
            .slice(0, start)
            .replace(/(?:[\s,;]|\b(?:and|or|but|then|provided|however|further|except|that)\b|\(\w{1,4}\))+$/i, '')
            .length,
        );
      if (statement) found.push(statement);
      previous = subjects.length > 0 ? { ...(statement ?? last!), subjects } : undefined;
      if (subjects.length > 0 || !SUBORDINATE.test(before)) modals++;
      passed = end;
    }
    for (const { action, opening } of found) {
      const stop = text.slice(Math.max(opening.end, action.start), action.end).search(ENDS_ACTION);
      if (stop > 0) action.end = Math.max(opening.end, action.start) + stop;
    }
    return found;
  };

  /** "Fees shall be paid by the Buyer" has the whole clause for its act. */
  function passiveAt(text: string, index: number, modal: string): Statement | undefined {
    const before = text.slice(0, index);
    const { by, not } = agent.exec(text.slice(index + modal.length))?.groups ?? {};
    const name = by && actors.within(by);
    const own = before.slice(before.lastIndexOf(', ') + 1);
    if (
      !name ||
      PRONOUN.test(name) ||
      !/^(?:shall|will|must|may)$/i.test(modal) ||
      /\b(?:as|that|which|who|if|unless|nothing)\b/i.test(own) ||
      own.trim() === ''
    )
      return undefined;
    const isNot = not !== undefined || /(?:^|, )(?:no|neither|none)\b/i.test(before);
    const start = SUBORDINATE.test(before.slice(0, 15)) ? before.length - own.length : 0;
    return {
      subjects: [name],
      modality: isNot ? Modality.MUST_NOT : /may/i.test(modal) ? Modality.MAY : Modality.MUST,
      opening: { start, end: start },
      action: { start, end: text.length },
    };
  }
}
