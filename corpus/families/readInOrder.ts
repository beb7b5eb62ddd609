import type { Node } from '../../graph/model';
import { FamilyRole } from '../../graph/portfolioVocabulary';
import { ElementKind, ElementStatus } from '../../graph/vocabulary';
import { amended, statedIn } from './amended';
import type { CurrentValue, Standing } from './CurrentValue';
import type { Kin } from './Kin';
import { strike, type KeyedClause, type Strike } from './strike';

/** A contract's nodes that bear on its family, in reading order. Clauses are needed only where something is altered. */
export type Papers = (contract: string) => {
  elements: Node<'Element'>[];
  provisions: Node<'Provision'>[];
  alterations: Node<'Alteration'>[];
  clauses: KeyedClause[];
};

export interface Reading {
  values: Standing;
  termination?: CurrentValue;
  /** The latest full text and the amendments since. */
  inForce: string[];
  strikes: Strike[];
  superseded: Map<string, string>;
}

/** Each full text starts afresh, and each amendment changes what then stands. */
export function readInOrder(members: readonly Kin[], papersOf: Papers): Reading {
  const reading: Reading = { values: new Map(), inForce: [], strikes: [], superseded: new Map() };
  let [clauses, sinceFullText]: [KeyedClause[], number] = [[], 0];
  for (const { id, familyRole } of members) {
    const papers = papersOf(id);
    const own = statedIn(papers.elements);
    if (familyRole === FamilyRole.TERMINATION) reading.termination = endedBy(id, own);
    else if (familyRole === FamilyRole.AMENDMENT) {
      const earlier = reading.strikes.slice(sinceFullText);
      const made = papers.alterations.map((each) => strike(each, clauses, earlier));
      reading.values = amended(reading.values, own, made);
      reading.strikes.push(...made);
      reading.inForce.push(id);
    } else {
      for (const each of reading.inForce) reading.superseded.set(each, id);
      Object.assign(reading, { values: own, termination: undefined, inForce: [id] });
      [clauses, sinceFullText] = [papers.clauses, reading.strikes.length];
    }
  }
  return reading;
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
