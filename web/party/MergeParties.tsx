import type { ReactNode } from 'react';
import { MergeTickedPartiesDocument, type PartyFactsFragment, type UndoableFragment } from '../api/operations';
import { useChange } from '../api/useChange';
import { Dialog, typedIn } from '../parts/Dialog';
import { Field } from '../parts/fields';
import { counted } from '../parts/words';

interface Props {
  parties: PartyFactsFragment[];
  onMerged: (made: UndoableFragment) => void;
  onClose: () => void;
}

export function MergeParties({ parties, onMerged, onClose }: Props): ReactNode {
  const merge = useChange(MergeTickedPartiesDocument);
  async function confirm(form: FormData): Promise<void> {
    const ids = parties.map(({ id }) => id);
    onMerged((await merge.mutateAsync({ ids, name: typedIn(form, 'name') })).mergeParties);
  }
  return (
    <Dialog title={`Merge ${parties.length} parties?`} confirm="Merge" onConfirm={confirm} onClose={onClose}>
      <ul className="party-list">
        {parties.map(({ id, name, contracts }) => (
          <li key={id}>
            {name} <span className="muted">{counted(contracts.totalCount, 'contract')}</span>
          </li>
        ))}
      </ul>
      <Field label="Its name">
        <input name="name" defaultValue={parties[0]?.name} />
      </Field>
      <p className="muted">Later contracts that name any of them join it too. You can undo this on its page.</p>
    </Dialog>
  );
}
