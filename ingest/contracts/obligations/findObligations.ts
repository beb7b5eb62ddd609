import takeWhile from 'lodash/takeWhile';
import type { Found } from '../../../corpus/facts/Findings';
import { Modality } from '../../../graph/portfolioVocabulary';
import { OneLine, withoutAsides } from '../../text/OneLine';
import type { Range } from '../../text/Range';
import type { Structure } from '../readStructure';
import { actorsIn } from './actors';
import { isConsequence } from './consequences';
import { asItem, circumstancesOf, obligationsOf, type Obligation } from './Obligation';
import { statementsIn } from './statementsIn';
import { Subjects } from './subjects';
import { unitsOf } from './unitsOf';

/** What the items of a list take from the words that open it. */
interface LeadIn {
  clause: number;
  conditions: Range[];
  /** Set where the items are its acts. */
  shared: Obligation[];
  /** Its items are things that may happen, such as defaults, and their "shall" binds nobody. */
  supposes: boolean;
}

/** How many sentences on a consequence is looked for. */
const FOLLOWING = 3;
const LONGEST_LIST = 100;
/** The words after a modal that have not yet said what is to be done. */
const NO_ACT =
  /^(?:[\s~,:]|\b(?:not|also|directly|indirectly|or)\b)*(?:$|(?:do|perform|undertake|take) (?:any|all|each)? ?(?:of )?the following\b|(?:during|at|in|for|with|without|within|on|upon|as|either|except|subject|unless|if|while)\b[^:]{0,300}:$)|\b(?:efforts|endeavou?rs|steps|care|(?:cause|permit|allow|require)s? [^:]{1,60}?),? (?:not )?to(?:, [^,]{1,80},)?:?$/i;
const SUPPOSES =
  /\b(?:following (?:\w+ )?(?:events?|occurrences|circumstances|conditions precedent)|events? of default|following (?:shall )?(?:occurs?|constitutes?))\b[^,]*$|^(?:if|in the event)\b[^,]*$|\b(?:if|in the event that):$/i;
const NO_VERB =
  /^(?:the|an?|any|all|each|such|no|this|that|its|his|her|your|provided|(?:if|in|where|when)\b(?!.*(?:, \p{Ll}|:$))|\W)\b/iu;

/** Who must, must not or may do what, in reading order. */
export function findObligations(structure: Structure, elements: readonly Found[]): Obligation[] {
  const { clauses, flow } = structure;
  const subjects = new Subjects(actorsIn(flow, elements));
  const units = unitsOf(structure);
  const open: LeadIn[] = [];
  const isUnder = (outer: number, inner: number): boolean =>
    clauses[outer]!.start <= clauses[inner]!.start && clauses[inner]!.end <= clauses[outer]!.end;
  const wordsOf = ({ start, end }: Range): string =>
    withoutAsides(new OneLine(flow, { start, end: Math.min(end, start + 1000) }).text);

  /** Gives the obligations that are whole without the list that the unit opens. */
  function openList(i: number, found: Obligation[]): Obligation[] {
    const [unit, next] = [units[i]!, units[i + 1]!];
    const last = found.filter(({ action }) => action.start === found.at(-1)!.action.start);
    const words = last[0] && wordsOf(last[0].action);
    const shared = words !== undefined && NO_ACT.test(words) ? last : [];
    const whole = { start: 0, end: unit.bare.length };
    const own = (): Range[] => circumstancesOf(unit, [whole], { start: whole.end, end: whole.end }).conditions;
    open.push({
      clause: unit.clause,
      shared: shared.map((each) => ({
        ...each,
        opening:
          /\p{L}/u.test(words!) && !/\bfollowing\b/i.test(words!) ? [...each.opening, each.action] : each.opening,
      })),
      supposes: found.length === 0 && (SUPPOSES.test(unit.bare) || open.at(-1)?.supposes === true),
      conditions: last[0]?.conditions ?? [...(open.at(-1)?.conditions ?? []), ...own()],
    });
    // "Shall pay the following:" is one obligation, which takes in its list.
    const listEnd =
      next.clause === unit.clause
        ? (
            takeWhile(units.slice(i + 1, i + LONGEST_LIST), (each) => each.clause === unit.clause && each.isItem).at(
              -1,
            ) ?? next
          ).end
        : clauses[unit.clause]!.end;
    if (shared.length === 0)
      for (const each of last) if (each.action.end >= unit.end - 1) each.end = each.action.end = listEnd;
    return found.filter((each) => !shared.includes(each));
  }

  return units.flatMap((unit, i) => {
    const { bare, clause } = unit;
    const isItem = (lead: LeadIn): boolean => (lead.clause === clause ? unit.isItem : isUnder(lead.clause, clause));
    while (open.length > 0 && !isItem(open.at(-1)!)) open.pop();
    const [lead, next] = [open.at(-1), units[i + 1]];

    const statements = statementsIn(bare, subjects).filter(
      ({ modality }) => !lead?.supposes || modality === Modality.MAY,
    );
    const firstOwn = statements[0]?.opening.start;
    const isAct =
      lead && (units[i - 1]!.clause !== clause || lead.clause === clause) && firstOwn !== 0 && !NO_VERB.test(bare);
    let found = [
      ...(isAct ? lead.shared.map((each) => asItem(each, unit, firstOwn)) : []),
      ...statements.flatMap((statement, n) =>
        obligationsOf(statement, statements.slice(0, n), unit, lead?.conditions ?? []),
      ),
    ];
    const isUnfinished = !/[.;]["”]?$|\b(?:and|or)$/.test(bare);
    if (next && isUnfinished && (next.clause === clause ? bare.endsWith(':') : isUnder(clause, next.clause)))
      found = openList(i, found);

    const { parent } = clauses[clause]!;
    const later = units
      .slice(i + 1, i + 1 + FOLLOWING)
      .filter((each) => each.clause === clause || (parent !== null && clauses[each.clause]!.parent === parent));
    return found.flatMap((each) => {
      const action = wordsOf(each.action);
      const said = later.find((other) =>
        isConsequence(other.bare, each.subject, each.modality, action, other === next),
      );
      return /\p{L}{2}/u.test(action)
        ? { ...each, consequence: each.consequence ?? (said ? { start: said.start, end: said.end } : null) }
        : [];
    });
  });
}
