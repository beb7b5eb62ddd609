import type { Node } from '../../graph/model';
import { FamilyRole, standsAlone } from '../../graph/portfolioVocabulary';
import { ElementKind, ElementStatus } from '../../graph/vocabulary';
import { valuesOf } from '../facts/valuesOf';
import { TERM_KINDS, termOf } from '../term/termOf';
import { amended, statedIn } from './amended';
import type { CurrentValue, Standing } from './CurrentValue';
import { familyProvisions } from './familyProvisions';
import type { Lineage } from './Lineage';
import { strike, type KeyedClause, type Strike } from './strike';

/** A contract's nodes that bear on its family, in reading order. Clauses are needed only where something is altered. */
export type Papers = (contract: string) => {
  elements: Node<'Element'>[];
  provisions: Node<'Provision'>[];
  alterations: Node<'Alteration'>[];
  clauses: KeyedClause[];
};

export interface Settled {
  family: Node<'Family'>;
  terms: Node<'Term'>[];
  provisions: Node<'Provision'>[];
  strikes: Strike[];
  /** By contract: the later full text that takes its place. */
  superseded: Map<string, string>;
}

/** Reads a family's documents in order. Each full text starts afresh, and each amendment changes what then stands. */
export function familyOf({ master, members, shape }: Lineage, papersOf: Papers): Settled {
  let values: Standing = new Map();
  let termination: CurrentValue | undefined;
  let [base, inForce, strikes]: [string | undefined, string[], Strike[]] = [undefined, [], []];
  const [earlierStrikes, terms, schedules]: [Strike[], Node<'Term'>[], string[]] = [[], [], []];
  const superseded = new Map<string, string>();

  for (const { id, familyRole } of members) {
    const { elements, alterations } = papersOf(id);
    const own = statedIn(elements);
    if (standsAlone(familyRole)) {
      for (const each of inForce) superseded.set(each, id);
      earlierStrikes.push(...strikes);
      [values, termination, base, inForce, strikes] = [own, undefined, id, [id], []];
    } else if (familyRole === FamilyRole.AMENDMENT) {
      const made = alterations.map((each) => strike(each, base ? papersOf(base).clauses : [], strikes));
      values = amended(values, own, made);
      strikes.push(...made);
      inForce.push(id);
    } else if (familyRole === FamilyRole.TERMINATION) termination = endedBy(id, own);
    else schedules.push(id);
  }
  for (const id of schedules) {
    const own = statedIn(papersOf(id).elements);
    // A statement of work may end, and its master go on.
    if (id !== master.id && (own.has(ElementKind.TERMINATION_DATE) || own.has(ElementKind.TERM)))
      terms.push(termOf(id, own, endsEarlier(termination, own)));
    for (const [kind, value] of own)
      if (!values.has(kind) && (id === master.id || !TERM_KINDS.includes(kind))) values.set(kind, value);
  }

  const masterAbsent = base === undefined;
  const standing = [...inForce.toReversed(), ...schedules].flatMap((id) => papersOf(id).provisions);
  return {
    family: {
      id: master.id,
      master: master.id,
      term: master.id,
      masterAbsent,
      documentCount: members.length,
      ...valuesOf((kind) => values.get(kind)),
      current: JSON.stringify(Object.values(ElementKind).flatMap((kind) => values.get(kind) ?? [])),
      shape,
    },
    terms: [termOf(master.id, values, termination), ...terms],
    provisions: familyProvisions(master.id, standing, strikes, masterAbsent),
    strikes: [...earlierStrikes, ...strikes],
    superseded,
  };
}

/** A termination takes effect on the day that it names, else on its own date. */
function endedBy(contract: string, own: Standing): CurrentValue {
  const day = own.get(ElementKind.TERMINATION_DATE) ?? own.get(ElementKind.EFFECTIVE_DATE);
  return {
    value: null,
    status: ElementStatus.AMBIGUOUS,
    contract,
    start: 0,
    sentences: [],
    ...day,
    kind: ElementKind.TERMINATION_DATE,
  };
}

function endsEarlier(termination: CurrentValue | undefined, own: Standing): CurrentValue | undefined {
  const end = own.has(ElementKind.RENEWAL) ? null : own.get(ElementKind.TERMINATION_DATE)?.value;
  return end && termination?.value && end <= termination.value ? undefined : termination;
}
