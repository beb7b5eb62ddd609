import { useState, type ReactNode } from 'react';
import { CorrectProvisionDocument, ProvisionNamesDocument } from '../../api/operations';
import { useAnswer } from '../../api/useAnswer';
import { useChange } from '../../api/useChange';
import { Dialog, typedIn } from '../../parts/Dialog';
import { Choice } from '../../parts/fields';
import type { DialogProps } from './Correct';
import { Quote } from './Quote';

const PRESENCES = [
  ['has', 'Has it'],
  ['lacks', 'Lacks it'],
] as const;

export function ProvisionDialog({ cover, quote, onClose, ...asked }: DialogProps): ReactNode {
  const [name, setName] = useState(asked.name ?? null);
  const [has, setHas] = useState(asked.has ?? true);
  const names = useAnswer(ProvisionNamesDocument, {}).data?.provisionNames ?? [];
  const change = useChange(CorrectProvisionDocument);
  async function save(form: FormData): Promise<unknown> {
    if (!name) throw new Error('Choose a provision.');
    return change.mutateAsync({ contract: cover.id, name, has, quote: typedIn(form, 'quote') });
  }
  return (
    <Dialog title="Correct a provision" confirm="Save" onClose={onClose} onConfirm={save}>
      <Choice label="Provision" none="Choose one" value={name} options={names.toSorted()} onChange={setName} />
      <Choice
        label="This contract"
        value={has ? 'has' : 'lacks'}
        options={PRESENCES}
        onChange={(said) => setHas(said === 'has')}
      />
      {has && <Quote words={quote} />}
    </Dialog>
  );
}
