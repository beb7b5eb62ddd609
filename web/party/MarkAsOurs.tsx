import type { ReactNode } from 'react';
import {
  NameOurCompaniesDocument,
  OurCompaniesDocument,
  type PartyFactsFragment,
  type UndoableFragment,
} from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { useChange } from '../api/useChange';
import { Problem } from '../parts/states';

interface Props {
  party: PartyFactsFragment;
  onCorrected: (made: UndoableFragment) => void;
}

export function MarkAsOurs({ party, onCorrected }: Props): ReactNode {
  const { data, error } = useAnswer(OurCompaniesDocument, {});
  const naming = useChange(NameOurCompaniesDocument);
  function toggle(): void {
    // One name may mean several parties, and the others stay ours.
    const others = data!.ownCompanies.flatMap(({ name, parties }) =>
      parties.some(({ id }) => id === party.id)
        ? parties.flatMap((each) => (each.id === party.id ? [] : each.name))
        : name,
    );
    // A name that a user gave it in a merge may be in no contract.
    const spelling = party.aliases.includes(party.name) ? party.name : (party.aliases[0] ?? party.name);
    const names = party.isOurs ? others : [...others, spelling];
    naming.mutate({ names }, { onSuccess: ({ setOwnCompanies }) => onCorrected(setOwnCompanies) });
  }
  return (
    <>
      <Problem error={error ?? naming.error} />
      <button disabled={!data || naming.isPending} onClick={toggle}>
        {party.isOurs ? 'Not one of ours' : 'Mark as one of ours'}
      </button>
    </>
  );
}
