import compact from 'lodash/compact';
import type { Findings, Found } from '../../../corpus/facts/Findings';
import { FamilyRole } from '../../../graph/portfolioVocabulary';
import { ElementKind } from '../../../graph/vocabulary';
import { endingDate } from '../family/endingDate';
import { findKinship, type CitedAgreement } from '../family/findKinship';
import { findCap } from '../limits/findCap';
import { findTenure } from '../limits/findTenure';
import { limitsIn, type Limiting } from '../limits/limitsIn';
import { isEnd, withTerm } from '../limits/withTerm';
import type { Structure } from '../readStructure';
import { Evidence } from './Evidence';
import { findGoverningLaw } from './governingLaw';
import { isAmendment, isTemplate } from './marks';
import { findParties } from './parties';
import { findRole } from './role';
import { findSalary } from './salary';
import type { Tagged } from './tags';
import { findTitle } from './title';

const EMPLOYEE = /^(?:employee|executive|officer)$/;

export interface Particulars extends Pick<Findings, 'elements' | 'isAmendment' | 'isTemplate' | 'familyRole'> {
  cited: CitedAgreement[];
  limits: Limiting[];
}

/** Turns what the tagger marked into values: one of each kind, and each party once. */
export function findElements(structure: Structure, spans: readonly Tagged[]): Particulars {
  const limits = limitsIn(structure);
  const tagged = new Evidence(structure, spans);
  const [title, law] = [findTitle(tagged), findGoverningLaw(tagged)];
  const amends = isAmendment(tagged, title);
  const [evidence, dates] = withTerm(tagged, limits, amends);
  const others = [...title, ...dates, ...findRole(evidence), ...findSalary(evidence, law[0]?.value ?? null)];
  // A term that an amendment quotes runs from the dates of the contract that it amends, not from its own.
  const named = [...law, ...others, ...withEmploymentRoles(findParties(evidence), others)].filter(
    ({ term }) => !amends || !term || /^\d/.test(term.from),
  );
  const { familyRole, cited } = findKinship(structure, named, amends);
  const elements =
    familyRole === FamilyRole.TERMINATION
      ? [...named.filter((each) => !isEnd(each)), ...compact([endingDate(structure) ?? named.find(isEnd)])]
      : [
          ...named,
          ...findTenure(evidence, limits, dates.find(isEnd), amends),
          ...findCap(structure.flow, limits, law[0]?.value ?? null),
        ];
  return {
    elements: elements.sort((a, b) => a.start - b.start),
    isAmendment: familyRole === FamilyRole.AMENDMENT,
    isTemplate: isTemplate(evidence, elements),
    familyRole,
    cited,
    limits,
  };
}

/** "The Company" and "you" are employer and employee, if the contract is about a job. */
function withEmploymentRoles(parties: Found[], others: Found[]): Found[] {
  const aboutJob =
    parties.some(({ party }) => EMPLOYEE.test(party?.role ?? '')) ||
    others.some(({ kind, value }) => kind === ElementKind.SALARY || /\bemployment\b/i.test(value ?? ''));
  const people = parties.filter(({ party }) => party?.isPerson);
  if (!aboutJob || people.length > 1) return parties;
  return parties.map((each) => {
    const party = each.party!;
    const usual = party.isPerson ? EMPLOYEE : /^(?:company|corporation|bank)$/;
    const implied = party.role === null || usual.test(party.role);
    return implied && !/consultant|contractor|advis|director/.test(people[0]?.party?.role ?? '')
      ? { ...each, party: { ...party, role: party.isPerson ? 'employee' : 'employer' } }
      : each;
  });
}
