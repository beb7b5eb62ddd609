import compact from 'lodash/compact';
import type { Findings, Found } from '../../../corpus/facts/Findings';
import { FamilyRole } from '../../../graph/portfolioVocabulary';
import { ElementKind } from '../../../graph/vocabulary';
import { endingDate } from '../family/endingDate';
import { findKinship, type CitedAgreement } from '../family/findKinship';
import { ownElements } from '../family/ownElements';
import { resetValues } from '../family/resetValues';
import { findCap } from '../limits/findCap';
import { findTenure } from '../limits/findTenure';
import { limitsIn, type Limiting } from '../limits/limitsIn';
import { isEnd, withTerm } from '../limits/withTerm';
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

export interface Particulars extends Pick<Findings, 'elements' | 'isAmendment' | 'isTemplate' | 'familyRole'> {
  cited: CitedAgreement[];
  limits: Limiting[];
}

/** Turns what the tagger marked into values: one of each kind, and each party once. */
export function findElements(structure: Structure, spans: readonly Tagged[]): Particulars {
  const limits = limitsIn(structure);
  const tagged = new Evidence(structure, spans);
  const [title, law] = [findTitle(tagged), findGoverningLaw(tagged)];
  const ownDates = findContractDates(tagged, false).flatMap((each) => (isEnd(each) ? [] : (each.value ?? [])));
  const kinship = findKinship(structure, title[0]?.value ?? null, ownDates, isAmendment(tagged, title));
  const { familyRole, cited } = kinship;
  const amends = familyRole === FamilyRole.AMENDMENT;
  const [evidence, dates] = withTerm(tagged, limits, amends);
  const [parties, place] = [findParties(evidence), law[0]?.value ?? null];
  const others = [...title, ...dates, ...findRole(evidence), ...findSalary(evidence, place, parties)];
  const named = ownElements(structure.flow, [...law, ...others, ...withEmploymentRoles(parties, others)], kinship)
    // A term that an amendment quotes runs from the dates of the contract that it amends, not from its own.
    .filter(({ term }) => !amends || !term || /^\d/.test(term.from));
  const found =
    familyRole === FamilyRole.TERMINATION
      ? withBetter(named, compact([endingDate(structure)]))
      : [
          ...named,
          ...findTenure(evidence, limits, dates.find(isEnd), amends),
          ...findCap(structure.flow, limits, place),
        ];
  const elements = amends ? withBetter(found, resetValues(structure, place)) : found;
  return {
    elements: elements.sort((a, b) => a.start - b.start),
    isAmendment: amends,
    isTemplate: isTemplate(evidence, elements),
    familyRole,
    cited,
    limits,
  };
}

/** Each better reading takes the place of the element of its kind, unless that has the same sum and so says more. */
function withBetter(elements: Found[], better: Found[]): Found[] {
  const sumOf = ({ salary, cap }: Found): number | null | undefined => (salary ?? cap)?.amount;
  const wanted = better.filter(
    (each) =>
      !elements.some(
        (other) =>
          other.kind === each.kind &&
          (sumOf(each)
            ? sumOf(other) === sumOf(each)
            : each.lengthOnly && other.renewal?.length === each.renewal?.length),
      ),
  );
  return [...elements.filter(({ kind }) => !wanted.some((each) => each.kind === kind)), ...wanted];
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
