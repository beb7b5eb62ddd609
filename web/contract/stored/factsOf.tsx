import { ELEMENTS } from '../../../common/elementLabels';
import type { CoverElementFragment, CoverValueFragment, ElementKind } from '../../api/operations';
import { ContractLink, PartyLink } from '../../parts/links';

import { ELEMENT_KINDS, factOf, noteOn, orNotFound, standingOf, type Fact } from '../panels/Fact';
import { Jump } from '../text/Jump';
import type { Cover } from './contractIn';

export function elementsOf({ elements, length, renewal, notice, cap }: Cover): CoverElementFragment[] {
  return [...elements, ...length, ...renewal, ...notice, ...cap];
}

/** These are each document's own, whatever its family says. */
const OWN: ElementKind[] = ['TITLE', 'AGREEMENT_DATE', 'EFFECTIVE_DATE'];

/** The cover sheet of a stored contract, as amended. */
export function factsOf(cover: Cover): Fact[] {
  const { contractType, typeSource, isAmendment, isTemplate, term } = cover;
  const stated = ELEMENT_KINDS.flatMap((kind) =>
    orNotFound(kind, kind === 'PARTY' ? parties(cover) : values(cover, kind)),
  );
  const marks = [isAmendment && 'Amendment', isTemplate && 'Unfilled template'].filter(Boolean);
  return [
    {
      label: 'Type',
      value: contractType?.name ?? 'Unknown',
      note: contractType || typeSource === 'CORRECTED' ? typeSource.toLowerCase() : undefined,
    },
    { label: 'Form', value: marks.join(', ') || 'Not an amendment' },
    ...stated,
    ...standingOf(term, stated),
  ];
}

function parties({ elements }: Cover): Fact[] {
  return elements
    .filter(({ kind }) => kind === 'PARTY')
    .map(({ party, ...element }) => {
      const fact = factOf(element);
      const shown = party && (
        <>
          <PartyLink of={{ id: party.id, name: fact.value }} />{' '}
          {fact.at && (
            <Jump to={fact.at} aria-label={`Where ${fact.value} is named`} title="Where it is named">
              ¶
            </Jump>
          )}
        </>
      );
      return { ...fact, shown };
    });
}

/** What now stands, and this document's own value where another has changed it. */
function values(cover: Cover, kind: ElementKind): Fact[] {
  const own = elementsOf(cover)
    .filter((each) => each.kind === kind)
    .map(factOf);
  const ofTerm = cover.term.sources;
  // A schedule may have a term of its own, which its family's values must not fill out.
  const ofFamily = cover.family?.current.filter((each) => !TERM.includes(each.kind)) ?? [];
  const standing = OWN.includes(kind) ? undefined : [...ofTerm, ...ofFamily].find((each) => each.kind === kind);
  if (!standing || own[0]?.value === standing.inWords) return own;
  return [current(cover, standing), ...own.map((fact) => ({ ...fact, note: 'in this document' }))];
}

const TERM: ElementKind[] = ['TERM', 'TERMINATION_DATE', 'RENEWAL', 'NOTICE_PERIOD'];

function current({ id, family }: Cover, value: CoverValueFragment): Fact {
  const { kind, inWords, contract, passages } = value;
  const at = passages.findLast(({ document }) => document.id === contract?.id);
  const fact = { label: ELEMENTS[kind], value: inWords };
  if (!contract || contract.id === id) return { ...fact, at, note: noteOn(value) };
  const shown = (
    <ContractLink of={contract} at={at}>
      {inWords}
    </ContractLink>
  );
  const { familyRole = 'AGREEMENT', agreementDate } = family?.contracts.find((each) => each.id === contract.id) ?? {};
  return { ...fact, shown, note: `from the ${familyRole.toLowerCase()}${agreementDate ? ` of ${agreementDate}` : ''}` };
}
