import { useState, type ReactNode } from 'react';
import { NameOurCompaniesDocument, OurCompaniesDocument, type UndoableFragment } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { useChange } from '../api/useChange';
import { Badge } from '../parts/Badge';
import { Dialog, typedIn } from '../parts/Dialog';
import { Field } from '../parts/fields';
import { PartyLink } from '../parts/links';
import { Problem } from '../parts/states';

export function OurCompanies({ onCorrected }: { onCorrected: (made: UndoableFragment) => void }): ReactNode {
  const { data, error, retry } = useAnswer(OurCompaniesDocument, {});
  const naming = useChange(NameOurCompaniesDocument);
  const [editing, setEditing] = useState(false);
  const ours = data?.ownCompanies;
  async function confirm(form: FormData): Promise<void> {
    const names = (typedIn(form, 'names') ?? '').split('\n').flatMap((line) => line.trim() || []);
    onCorrected((await naming.mutateAsync({ names })).setOwnCompanies);
  }
  return (
    <section className="panel row ours" aria-label="Our companies">
      <h2>Our companies</h2>
      <div className="row grow">
        {ours?.length === 0 && <span className="muted">Name them, to tell what binds you from what binds others.</span>}
        {ours?.map(({ name, parties }) =>
          parties.length > 0 ? (
            parties.map((party) => <PartyLink key={party.id} of={party} />)
          ) : (
            <span key={name}>
              {name} <Badge tone="warn">In no contract</Badge>
            </span>
          ),
        )}
        <Problem error={error} retry={retry} />
      </div>
      <button disabled={!ours} onClick={() => setEditing(true)}>
        Name our companies…
      </button>
      {editing && (
        <Dialog title="Our companies" confirm="Save" onConfirm={confirm} onClose={() => setEditing(false)}>
          <Field label="One name a line">
            <textarea name="names" rows={8} defaultValue={ours?.map(({ name }) => name).join('\n')} />
          </Field>
          <p className="muted">A name with no legal form, such as “Acme”, means Acme Ltd and Acme Inc. alike.</p>
        </Dialog>
      )}
    </section>
  );
}
