import type { ReactNode } from 'react';
import { CorrectTypeDocument } from '../../api/operations';
import { useChange } from '../../api/useChange';
import { Dialog, typedIn } from '../../parts/Dialog';
import { TypeField } from '../panels/TypeField';
import type { DialogProps } from './Correct';

export function TypeDialog({ cover, onClose }: DialogProps): ReactNode {
  const change = useChange(CorrectTypeDocument);
  return (
    <Dialog
      title="Correct the type"
      confirm="Save"
      onClose={onClose}
      onConfirm={(form) => change.mutateAsync({ contract: cover.id, type: typedIn(form, 'type') ?? '' })}
    >
      <TypeField required placeholder={cover.contractType?.name} />
      <p className="muted">
        Choose one, name your own, or write “unknown”. The contract is scored again, and becomes an example of the type.
      </p>
    </Dialog>
  );
}
