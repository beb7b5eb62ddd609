import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';

export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string | null;
  /** Each is a value, or a value and its label. */
  options: readonly (string | readonly [string, string])[];
  /** The label of choosing nothing, if that is allowed. */
  none?: string;
  onChange: (value: string | null) => void;
}

export function Choice({ label, value, options, none, onChange }: ChoiceProps): ReactNode {
  const labels = new Map(options.map((option) => (typeof option === 'string' ? [option, option] : option)));
  // A value from the URL is in force even if it is not on offer, so it must be seen.
  if (value !== null && !labels.has(value)) labels.set(value, value);
  return (
    <Field label={label}>
      <select aria-label={label} value={value ?? ''} onChange={({ target }) => onChange(target.value || null)}>
        {none !== undefined && <option value="">{none}</option>}
        {[...labels].map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps): ReactNode {
  return (
    <label className="field switch">
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

interface SoughtProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string | null;
  onChange: (value: string | null) => void;
  /** Waits for Enter, where an answer is too costly to fetch at each pause in typing. */
  onEnter?: boolean;
}

const PAUSE_MS = 250;

/** Words to look for. */
export function Sought({ label, value, onChange, onEnter, ...input }: SoughtProps): ReactNode {
  const [typed, setTyped] = useState(value ?? '');
  const [known, setKnown] = useState(value);
  const words = typed.trim() || null;
  if (value !== known) {
    setKnown(value);
    if (value !== words) setTyped(value ?? '');
  }
  useEffect(() => {
    if (onEnter || words === value) return;
    const timer = setTimeout(onChange, PAUSE_MS, words);
    return () => clearTimeout(timer);
  }, [onEnter, words, value, onChange]);
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(words);
      }}
    >
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        {...input}
      />
      {onEnter && <button className="primary">Ask</button>}
    </form>
  );
}
