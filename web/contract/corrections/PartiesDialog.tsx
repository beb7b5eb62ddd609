import { useState, type ReactNode } from 'react';
import { CorrectPartiesDocument } from '../../api/operations';
import { useChange } from '../../api/useChange';
import { Dialog } from '../../parts/Dialog';
import { Switch } from '../../parts/fields';
import type { DialogProps } from './Correct';

const FIELDS = { name: 'Name', definedName: 'Called', role: 'Role' };

type Party = Record<keyof typeof FIELDS, string> & { isPerson?: boolean };

const named = (name: string): Party => ({ name, definedName: '', role: '' });

export function PartiesDialog({ cover, quote, onClose }: DialogProps): ReactNode {
  const [parties, setParties] = useState((): Party[] => {
    const known = cover.elements.flatMap(({ party, inWords, definedName, role }) =>
      party ? { name: inWords, definedName: definedName ?? '', role: role ?? '', isPerson: party.isPerson } : [],
    );
    const isKnown = known.some(({ name }) => name === quote);
    return (quote && !isKnown) || known.length === 0 ? [...known, named(quote)] : known;
  });
  const change = useChange(CorrectPartiesDocument);
  const edit = (i: number, changed: Partial<Party>): void =>
    setParties(parties.with(i, { ...parties[i]!, ...changed }));
  const said = parties
    .filter(({ name }) => name.trim())
    .map((party) => ({ ...party, definedName: party.definedName.trim() || null, role: party.role.trim() || null }));
  return (
    <Dialog
      title="Correct the parties"
      confirm="Save"
      onClose={onClose}
      onConfirm={() => change.mutateAsync({ contract: cover.id, parties: said })}
    >
      {parties.map((party, i) => (
        <div key={i} className="party-row" role="group" aria-label={`Party ${i + 1}`}>
          {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((field) => (
            <input
              key={field}
              aria-label={FIELDS[field]}
              placeholder={FIELDS[field]}
              value={party[field]}
              onChange={({ target }) => edit(i, { [field]: target.value })}
            />
          ))}
          <Switch label="Person" on={party.isPerson ?? false} onChange={(isPerson) => edit(i, { isPerson })} />
          <button type="button" className="plain" onClick={() => setParties(parties.toSpliced(i, 1))}>
            Remove
          </button>
        </div>
      ))}
      <button type="button" className="plain" onClick={() => setParties([...parties, named('')])}>
        Add a party
      </button>
    </Dialog>
  );
}
