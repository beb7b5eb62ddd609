import type { Findings, Found } from '../../../corpus/facts/Findings';
import { ElementKind } from '../../../graph/vocabulary';
import type { Structure } from '../readStructure';
import { findContractDates } from './dates';
import { Evidence } from './Evidence';
import { findGoverningLaw } from './governingLaw';
import { isAmendment, isTemplate } from './marks';
import { findParties } from './parties';
import { findRole } from './role';
import { findSalary } from './salary';
import type { Tagged } from './tags';
import { findTitle } from './title';

const EMPLOYEE = /^(?:employee|executive|officer)$/;

/** Turns what the tagger marked into values: one of each kind, and each party once. */
export function findElements(
  structure: Structure,
  spans: readonly Tagged[],
): Omit<Findings, 'givenTitle' | 'warnings'> {
  const evidence = new Evidence(structure, spans);
  const law = findGoverningLaw(evidence);
  const others = [
    ...findTitle(evidence),
    ...findContractDates(evidence),
    ...findRole(evidence),
    ...findSalary(evidence, law[0]?.value ?? null),
  ];
  const elements = [...law, ...others, ...withEmploymentRoles(findParties(evidence), others)].sort(
    (a, b) => a.start - b.start,
  );
  const amends = isAmendment(evidence, elements);
  return {
    // A term that an amendment quotes runs from the dates of the contract that it amends, not from its own.
    elements: elements.filter(({ term }) => !amends || !term || /^\d/.test(term.from)),
    isAmendment: amends,
    isTemplate: isTemplate(evidence, elements),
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
