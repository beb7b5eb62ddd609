import { Axis, type Choice } from '../../../corpus/wording/Wording';
import type { Range } from '../../text/Range';
import { wordSet } from '../../text/wording';

export type Made = Pick<Choice, 'axis' | 'value' | 'start' | 'end'>;

const DUTIES = wordSet('shall will must agree agrees covenants undertakes');
const LIBERTIES = wordSet('may can cannot need');
const AUXILIARIES = wordSet('is are was were does do did has have would should');
const NEGATORS = wordSet('not no never cannot neither nor nothing none');
/** Verbs that contracts put in the present tense, so that they have no auxiliary until they are negated. */
const PRESENT = wordSet(
  `constitutes includes include applies apply grants creates affects makes warrants guarantees waives supersedes
   survives survive conflicts violates contains requires prohibits limits obligates confers admits`,
);
/** By what follows them, these are no modal or negator: "May 1", "no later than". */
const OTHER_SENSE = new Map([
  ['may', /^\s+\d/],
  ['need', /^(?!\s+not\b)/i],
  ...['no', 'not'].map(
    (word) => [word, /^\s+(?:later|less|more|fewer|earlier|greater)\s+than\b|^\s+limited\s+to\b|^\./i] as const,
  ),
]);
/** Both "if he does" and "if he does not" are usual, so a condition's plain verbs are no choice. */
const CONDITION = wordSet('if unless whether event until');
/** After these, a negation that came before has done its work. */
const NEW_CLAUSE = wordSet('; but provided however');
/** "May be amended only in writing" says what "may not be amended except in writing" says, so it is neither. */
const ONLY = /^(?:(?!\b(?:shall|will|may|must)\b)[^;]){0,90}?\bonly\b/i;

/** Follows the small words of one sentence, and says of each verb whether it is negated, and a duty or a liberty. */
export class Verbs {
  /** The auxiliaries and negators since the last content word. */
  private group?: Range & { modal?: number; negated: boolean };
  /** A negative subject, as in "No waiver shall", waits here for its verb. */
  private negativeSubject = false;
  private hasVerb = false;
  private conditionEnd = 0;

  constructor(private readonly sentence: string) {}

  get isOpen(): boolean {
    return this.group !== undefined;
  }

  /** Takes a word if it is an auxiliary or a negator. */
  take(word: string, { start, end }: Range): boolean {
    if (NEW_CLAUSE.has(word)) [this.negativeSubject, this.hasVerb, this.group] = [false, false, undefined];
    if (CONDITION.has(word)) this.conditionEnd = end + this.sentence.slice(end, end + 200).search(/[,;]|$/);
    if (OTHER_SENSE.has(word) && OTHER_SENSE.get(word)!.test(this.sentence.slice(end, end + 20))) return false;
    const negates = NEGATORS.has(word);
    const modal = DUTIES.has(word) ? 0 : LIBERTIES.has(word) ? 1 : undefined;
    if (!negates && modal === undefined && !AUXILIARIES.has(word)) return false;
    if (negates && !this.group && word !== 'not' && word !== 'cannot') {
      this.negativeSubject ||= !this.hasVerb || word !== 'no';
      return true;
    }
    const group = (this.group ??= { start, end, negated: false });
    group.end = end;
    group.modal = modal ?? group.modal;
    group.negated ||= negates;
    return true;
  }

  /** A party between the auxiliary and its verb, as in "shall either party be liable", leaves the group open. */
  passParty(): void {
    if (this.group && !this.negativeSubject) this.group = undefined;
  }

  /** The choices that lie on a content word. Their ranges are into the sentence. */
  choicesAt(word: string, end: number): Made[] {
    const group =
      this.group ?? (PRESENT.has(word) ? { start: end - word.length, modal: undefined, negated: false } : undefined);
    this.group = undefined;
    if (!group) return [];
    const { start, modal } = group;
    if (modal === undefined && start < this.conditionEnd) return [];
    const main = modal !== undefined || !/\bshall\b|\bwill\b|\bmay\b/i.test(this.sentence.slice(end, end + 400));
    const negated = group.negated || (main && this.negativeSubject);
    if (!negated && modal === 1 && ONLY.test(this.sentence.slice(start + 3, end + 100))) return [];
    if (main) [this.negativeSubject, this.hasVerb] = [false, true];
    return [
      { axis: Axis.NEGATION, value: Number(negated), start, end },
      ...(modal === undefined || negated ? [] : [{ axis: Axis.MODAL, value: modal, start, end }]),
    ];
  }
}
