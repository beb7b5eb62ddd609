import type { Found } from '../../../corpus/facts/Findings';
import { Modality } from '../../../graph/portfolioVocabulary';
import { LineClass } from '../../../graph/vocabulary';
import { OneLine, withoutAsides } from '../../text/OneLine';
import type { Range } from '../../text/Range';
import { isOperative } from '../Paragraph';
import type { Structure } from '../readStructure';
import { Actors } from './actors';
import { conditionsOf, deadlineOf } from './circumstances';
import { isConsequence, OR_ELSE } from './consequences';
import { statementReader, type Statement } from './statementsIn';

export interface Obligation extends Range {
  sentence: number;
  clause: number;
  subject: string;
  modality: Modality;
  /** From the subject to the act. For an item of a list, it is in the lead-in. */
  opening: Range;
  action: Range;
  deadline: Range | null;
  within: string | null;
  dueOn: string | null;
  conditions: Range[];
  consequence: Range | null;
}

/** A sentence, with any items that were cut from its middle. */
interface Unit extends Range {
  sentence: number;
  clause: number;
  line: OneLine;
  /** Its words with asides hidden. */
  bare: string;
}

/** What the items of a list take from the words that open it. */
interface LeadIn {
  clause: number;
  conditions: Range[];
  /** Set where the items are its acts. */
  shared: Obligation[];
}

const LONGEST_SENTENCE = 6000;
/** How many sentences on a consequence is looked for. */
const FOLLOWING = 3;
/** A lead-in that has not yet said what is to be done. */
const NO_ACT =
  /^(?:[\s~]|,[^:]*|\b(?:not|also|directly|indirectly|or|(?:do|perform|undertake) (?:any|all|each)? ?(?:of )?the following\b[^:]*|(?:during|at|in|for|without|within|on|upon|as|either)\b[^:]*))*:?$|\bto:?$/i;

/** Who must, must not or may do what, in reading order. */
export function findObligations(structure: Structure, elements: readonly Found[]): Obligation[] {
  const { clauses, flow } = structure;
  const statementsIn = statementReader(new Actors(flow, elements));
  const units = unitsOf(structure);
  const open: LeadIn[] = [];
  const contains = (outer: number, inner: number): boolean =>
    clauses[outer]!.start <= clauses[inner]!.start && clauses[inner]!.end <= clauses[outer]!.end;

  return units.flatMap((unit, i) => {
    const { bare, line, clause } = unit;
    const isItem = (lead: LeadIn): boolean =>
      lead.clause === clause ? /^\p{Ll}/u.test(bare) : contains(lead.clause, clause);
    while (open.length > 0 && !isItem(open.at(-1)!)) open.pop();
    const lead = open.at(-1);
    const next = units[i + 1];
    const opensList =
      next !== undefined &&
      !/[.;]["”]?$|\b(?:and|or)$/.test(bare) &&
      (next.clause === clause ? bare.endsWith(':') : contains(clause, next.clause));

    const statements = statementsIn(bare);
    const opensItem = lead && units[i - 1] && (units[i - 1]!.clause !== clause || lead.clause === clause);
    const isAct =
      opensItem &&
      (statements[0]?.opening.start ?? Infinity) > 0 &&
      /^(?:to |not )?\p{L}+\b/u.test(bare) &&
      !/^(?:the|an?|any|all|each|such|no|if|in|this|that|its)\b/i.test(bare);
    const items = isAct ? lead.shared.map((each) => asItem(each, unit, statements[0]?.opening.start)) : [];
    const own = statements.flatMap((statement, n) =>
      obligationsOf(statement, unit, statements[n - 1], lead?.conditions ?? []),
    );
    const found = [...items, ...own];

    if (opensList) {
      const last = found.filter(({ action }) => action.start === found.at(-1)!.action.start);
      const words = last[0] ? withoutAsides(new OneLine(flow, last[0].action).text) : undefined;
      const shared =
        words !== undefined &&
        (NO_ACT.test(words) ||
          (NO_ACT.test(`, ${words}`) &&
            /^,/.test(flow.slice(last[0]!.opening.end).trimStart()) &&
            /,:?$|^[^,]*:$/.test(words)))
          ? last
          : [];
      const conditions = last[0]?.conditions ?? [
        ...(lead?.conditions ?? []),
        ...conditionsOf(bare, { start: 0, end: bare.length }, { start: bare.length, end: bare.length }).map(
          ({ start, end }) => line.rangeOf(start, end),
        ),
      ];
      open.push({ clause, conditions, shared });
      if (shared.length > 0) return found.filter((each) => !shared.includes(each));
      // "Shall pay the following:" is one obligation, which takes in its list.
      for (const each of last)
        each.end = each.action.end = Math.max(
          each.action.end,
          next.clause === clause ? next.end : clauses[clause]!.end,
        );
    }
    const later = units
      .slice(i + 1, i + 1 + FOLLOWING)
      .filter(
        (each) =>
          each.clause === clause ||
          (clauses[clause]!.parent !== null && clauses[each.clause]!.parent === clauses[clause]!.parent),
      );
    for (const each of found) {
      const action = flow.slice(each.action.start, Math.min(each.action.end, each.action.start + 200));
      const said = later.find((other) =>
        isConsequence(other.bare, each.subject, each.modality, action, other === next),
      );
      each.consequence ??= said ? { start: said.start, end: said.end } : null;
    }
    return found.filter(
      ({ action }) => /\p{L}{2}/u.test(flow.slice(action.start, action.start + 40)) && action.end > action.start,
    );
  });
}

function obligationsOf(
  { subjects, modality, opening, action }: Statement,
  unit: Unit,
  previous: Statement | undefined,
  inherited: Range[],
): Obligation[] {
  const { bare, line, start, end, sentence, clause } = unit;
  const from = bare.lastIndexOf(';', opening.start) + 1;
  // A second act of one subject is under the conditions that open the sentence.
  const before =
    previous && previous.action.end > from
      ? { start: from, end: Math.max(from, previous.opening.start) }
      : { start: from, end: opening.start };
  const failing = modality === Modality.MAY ? -1 : bare.slice(action.start).search(OR_ELSE);
  const consequence =
    failing > 0 && action.start + failing <= action.end + 1 ? line.rangeOf(action.start + failing, bare.length) : null;
  const act = { start: action.start, end: consequence ? Math.min(action.end, action.start + failing) : action.end };
  const circumstances = circumstancesOf(unit, before, opening, act);
  return subjects.map((subject) => ({
    ...{ start, end, sentence, clause, subject, modality, consequence },
    opening: line.rangeOf(opening.start, opening.end),
    action: line.rangeOf(act.start, bare.slice(0, act.end).replace(/\.$/, '').length),
    ...circumstances,
    conditions: [...inherited, ...circumstances.conditions],
  }));
}

function asItem(lead: Obligation, unit: Unit, until = unit.bare.length): Obligation {
  const { bare, line, start, end, sentence, clause } = unit;
  const act = {
    start: 0,
    end: bare.slice(0, until).replace(/(?:[\s.,;]|\b(?:and|or|nor|provided|however|that)\b|\/)+$/i, '').length,
  };
  const own = circumstancesOf(unit, { start: 0, end: 0 }, { start: 0, end: 0 }, act);
  return {
    ...lead,
    ...{ start, end, sentence, clause },
    ...(own.deadline && own),
    modality: /^not\b/i.test(bare) && lead.modality === Modality.MUST ? Modality.MUST_NOT : lead.modality,
    opening:
      lead.action.start < lead.opening.end + 200
        ? { start: lead.opening.start, end: Math.max(lead.opening.end, lead.action.end) }
        : lead.opening,
    action: line.rangeOf(/^not\b/i.test(bare) ? 3 : 0, act.end),
    conditions: [...lead.conditions, ...own.conditions],
  };
}

function circumstancesOf(
  { bare, line }: Unit,
  before: Range,
  opening: Range,
  act: Range,
): Pick<Obligation, 'conditions' | 'deadline' | 'within' | 'dueOn'> {
  const conditions = conditionsOf(bare, before, act);
  const deadline = deadlineOf(bare, [{ start: opening.start, end: act.end }, before], conditions);
  return {
    conditions: conditions.map(({ start, end }) => line.rangeOf(start, end)),
    deadline: deadline ? line.rangeOf(deadline.start, deadline.end) : null,
    within: deadline?.within ?? null,
    dueOn: deadline?.dueOn ?? null,
  };
}

function unitsOf({ flow, sentences, paragraphs }: Structure): Unit[] {
  const ranges: Omit<Unit, 'line' | 'bare'>[] = [];
  let inList = false;
  sentences.forEach(({ from, end, clause, paragraph, text }, sentence) => {
    const [last, previous] = [ranges.at(-1), sentences[sentence - 1]];
    const line = paragraphs[paragraph]!;
    if (clause === null || from >= end || !isOperative(line) || line.class === LineClass.DEFINITION) return;
    const goesOn =
      last &&
      previous?.end === last.end &&
      !inList &&
      previous.paragraph === paragraph &&
      /;(?:\s+(?:and|or|and\/or),?)?$/.test(previous.text);
    if (goesOn && end - last.start < LONGEST_SENTENCE) last.end = end;
    else ranges.push({ start: from, end, sentence, clause });
    inList = text.endsWith(':') || (inList && !text.endsWith('.'));
  });
  return ranges.map((range) => {
    const line = new OneLine(flow, { start: range.start, end: Math.min(range.end, range.start + LONGEST_SENTENCE) });
    return { ...range, line, bare: withoutAsides(line.text) };
  });
}
