import type { ReactNode } from 'react';
import { ContractTypesDocument, LawsDocument, ProvisionNamesDocument } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { Choice, Sought } from '../parts/fields';
import { Empty } from '../parts/states';
import { useViewState } from '../shell/address';
import { NO_FILTER, TERMS, UNKNOWN, useFilter } from './useFilter';

export function Filters({ children }: { children?: ReactNode }): ReactNode {
  const [state, set] = useViewState();
  const { collection, where } = useFilter().scope;
  const types = useAnswer(ContractTypesDocument, { collection }).data?.contractTypes ?? [];
  const laws = useAnswer(LawsDocument, { collection }).data?.counts.nodes ?? [];
  const choice = (label: string, name: string, options: Parameters<typeof Choice>[0]['options']): ReactNode => (
    <Choice
      label={label}
      none="Any"
      value={state.get(name)}
      options={options}
      onChange={(value) => set({ [name]: value })}
    />
  );
  return (
    <div className="row filters" role="group" aria-label="Filters">
      <Sought
        label="Title, file or party"
        value={state.get('name')}
        onChange={(name) => set({ name }, { replace: true })}
      />
      {choice('Type', 'type', [...types.map(({ name }) => name), UNKNOWN])}
      {choice('Law', 'law', [...laws.flatMap(({ governingLaw }) => governingLaw ?? []).sort(), UNKNOWN])}
      {choice(
        'Term',
        'term',
        Object.entries(TERMS).map(([term, { label }]) => [term, label] as const),
      )}
      <Provisions label="Has" chosen={state.getAll('has')} onChange={(has) => set({ has })} />
      <Provisions label="Lacks" chosen={state.getAll('lacks')} onChange={(lacks) => set({ lacks })} />
      {where && (
        <button className="plain" onClick={() => set(NO_FILTER)}>
          Clear filters
        </button>
      )}
      {children}
    </div>
  );
}

interface ProvisionsProps {
  label: string;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function Provisions({ label, chosen, onChange }: ProvisionsProps): ReactNode {
  const names = useAnswer(ProvisionNamesDocument, {}).data?.provisionNames ?? [];
  return (
    <>
      <Choice
        label={label}
        none="Add…"
        value={null}
        options={names.filter((name) => !chosen.includes(name)).sort()}
        onChange={(name) => name && onChange([...chosen, name])}
      />
      {chosen.map((name) => (
        <button
          key={name}
          className="chip"
          aria-label={`${label}: take out ${name}`}
          onClick={() => onChange(chosen.filter((each) => each !== name))}
        >
          {name} ×
        </button>
      ))}
    </>
  );
}

/** Says why a list of contracts is empty. */
export function NoContracts(): ReactNode {
  const { collection, where } = useFilter().scope;
  return where ? (
    <Empty title="No contract passes these filters.">Take one out, or clear them.</Empty>
  ) : (
    <Empty title={collection ? 'This collection has no contracts.' : 'There are no contracts yet.'}>
      Drop files or a folder on this page, or choose “Add files”. PDF, Word, HTML, text and zip files are read on this
      machine.
    </Empty>
  );
}
