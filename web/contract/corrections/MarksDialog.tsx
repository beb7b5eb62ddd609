import { useState, type ReactNode } from 'react';
import { CorrectMarksDocument } from '../../api/operations';
import { useChange } from '../../api/useChange';
import { Dialog } from '../../parts/Dialog';
import { Switch } from '../../parts/fields';
import type { DialogProps } from './Correct';

export function MarksDialog({ cover, onClose }: DialogProps): ReactNode {
  const [isAmendment, setAmendment] = useState(cover.isAmendment);
  const [isTemplate, setTemplate] = useState(cover.isTemplate);
  const change = useChange(CorrectMarksDocument);
  // Saying that it is an amendment also sets its role in its family, so a mark that is unchanged is left out.
  const changed = {
    ...(isAmendment !== cover.isAmendment && { isAmendment }),
    ...(isTemplate !== cover.isTemplate && { isTemplate }),
  };
  return (
    <Dialog
      title="Correct the form"
      confirm="Save"
      onClose={onClose}
      onConfirm={async () => Object.keys(changed).length > 0 && change.mutateAsync({ contract: cover.id, ...changed })}
    >
      <Switch label="It amends another contract" on={isAmendment} onChange={setAmendment} />
      <Switch label="It is an unfilled template" on={isTemplate} onChange={setTemplate} />
    </Dialog>
  );
}
