import once from 'lodash/once';
import { obligorsAmong } from '../../corpus/facts/obligors';
import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import { FamilyRole } from '../../graph/portfolioVocabulary';
import type { Quote } from '../../graph/quoter';
import type { Analysis } from '../Analysis';
import type { Range } from '../text/Range';
import { companiesIn } from './family/companiesIn';
import { findAlterations } from './family/findAlterations';
import { findObligations } from './obligations/findObligations';
import type { ContractReading } from './readContract';

const SHORT = 20_000;

/** A contract's obligations, the agreements that it cites and the changes that it makes to one, as nodes. */
export function portfolioNodes(
  contract: string,
  reading: ContractReading,
  elements: Node<'Element'>[],
  quote: Quote,
): Analysis {
  const obligorOf = obligorsAmong(elements);
  const placeOf = ({
    sentence,
    ...range
  }: Range & { sentence: number }): Range & { page: number | null; contract: string; sentence: string } => {
    const { start, end, page } = quote(range);
    return { start, end, page, contract, sentence: partId(contract, 'Sentence', sentence) };
  };
  const companies = once(() => companiesIn(reading.flow));
  const flat = (...ranges: (Range | null)[]): number[] =>
    ranges.flatMap((range) => (range ? [range.start, range.end] : []));
  return {
    Obligation: findObligations(reading, reading.elements).map((each, position) => ({
      id: partId(contract, 'Obligation', position),
      ...placeOf(each),
      clause: partId(contract, 'Clause', each.clause),
      position,
      subject: each.subject,
      ...obligorOf(each.subject),
      modality: each.modality,
      opening: flat(...each.opening),
      action: flat(each.action),
      deadline: flat(each.deadline),
      conditions: flat(...each.conditions),
      consequence: flat(each.consequence),
      within: each.within,
      dueOn: each.dueOn,
      hasDeadline: each.deadline !== null,
      hasConsequence: each.consequence !== null,
    })),
    CitedAgreement: reading.cited.map((each, i) => ({
      id: partId(contract, 'CitedAgreement', i),
      ...each,
      ...placeOf(each),
      text: quote(each).text,
      companies: each.isMaster ? companies() : [],
      target: null,
    })),
    // They are kept for any short document, since a user may say that it is an amendment.
    Alteration: (reading.familyRole === FamilyRole.AMENDMENT || reading.flow.length < SHORT
      ? findAlterations(reading)
      : []
    ).map((each, i) => ({
      id: partId(contract, 'Alteration', i),
      ...placeOf(each),
      kind: each.kind,
      cites: each.cites,
      key: each.key,
      substitution: each.substitution && JSON.stringify(each.substitution),
      target: null,
    })),
  };
}
