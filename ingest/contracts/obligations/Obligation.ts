import { Modality } from '../../../graph/portfolioVocabulary';
import type { Range } from '../../text/Range';
import { conditionsOf, deadlineOf, preludeOf } from './circumstances';
import { OR_ELSE } from './consequences';
import type { Statement } from './statementsIn';
import type { Unit } from './unitsOf';

export interface Obligation extends Range {
  sentence: number;
  clause: number;
  subject: string;
  modality: Modality;
  /** From the subject to the act. For an item of a list, it is in the lead-ins. */
  opening: Range[];
  action: Range;
  deadline: Range | null;
  within: string | null;
  dueOn: string | null;
  conditions: Range[];
  consequence: Range | null;
}

type Circumstances = Pick<Obligation, 'conditions' | 'deadline' | 'within' | 'dueOn'>;

/** One for each subject of a statement. `earlier` is the sentence's statements before it. */
export function obligationsOf(
  statement: Statement,
  earlier: readonly Statement[],
  unit: Unit,
  inherited: Range[],
): Obligation[] {
  const { subjects, modality, opening, action } = statement;
  const { bare, line, start, end, sentence, clause } = unit;
  const failing = action.start + (modality === Modality.MAY ? -1 : bare.slice(action.start).search(OR_ELSE));
  const hasConsequence = failing > action.start && failing <= action.end + 1;
  const act = {
    start: action.start,
    end: bare.slice(0, hasConsequence ? failing : action.end).replace(/\.["”]?$/, '').length,
  };
  const circumstances = circumstancesOf(unit, preludeOf(bare, opening, earlier), {
    start: opening.start,
    end: act.end,
  });
  return subjects.map((subject) => ({
    ...{ start, end, sentence, clause, subject, modality },
    ...circumstances,
    opening: [line.rangeOf(opening.start, opening.end)],
    action: line.rangeOf(act.start, act.end),
    conditions: [...inherited, ...circumstances.conditions],
    consequence: hasConsequence
      ? line.rangeOf(failing + /^[,; ]*(?:and )?/.exec(bare.slice(failing))![0].length, bare.length)
      : null,
  }));
}

/** An item of a list, up to any clause of its own, as an act of its lead-in. */
export function asItem(lead: Obligation, unit: Unit, until = unit.bare.length): Obligation {
  const { bare, line, start, end, sentence, clause } = unit;
  const isNot = /^(?:not|refrain from)\b/i.test(bare) && lead.modality === Modality.MUST;
  const last = bare.slice(0, until).replace(/(?:[\s.,;/]|\b(?:and|or|nor|provided|however|that)\b){1,12}$/i, '').length;
  const own = circumstancesOf(unit, [], { start: 0, end: last });
  return {
    ...lead,
    ...{ start, end, sentence, clause },
    ...(own.deadline && own),
    modality: isNot ? Modality.MUST_NOT : lead.modality,
    action: line.rangeOf(0, last),
    conditions: [...lead.conditions, ...own.conditions],
  };
}

export function circumstancesOf({ bare, line }: Unit, prelude: readonly Range[], clause: Range): Circumstances {
  const conditions = conditionsOf(bare, prelude, clause);
  const deadline = deadlineOf(bare, [clause, ...prelude], conditions);
  return {
    conditions: conditions.map(({ start, end }) => line.rangeOf(start, end)),
    deadline: deadline ? line.rangeOf(deadline.start, deadline.end) : null,
    within: deadline?.within ?? null,
    dueOn: deadline?.dueOn ?? null,
  };
}
