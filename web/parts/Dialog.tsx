import { useMutation } from '@tanstack/react-query';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { READ_ONLY, useReadOnly } from '../api/useCaller';
import { Problem } from './states';

interface Props {
  title: string;
  /** The words on the button that does it. */
  confirm: string;
  /** The dialog closes if this succeeds, and otherwise shows why and keeps what was typed. */
  onConfirm: (form: FormData) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A form that makes a change, and is open for as long as it is rendered. */
export function Dialog({ title, confirm, onConfirm, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const readOnly = useReadOnly();
  const close = (): void => dialog.current?.close();
  const doing = useMutation({ mutationFn: onConfirm, onSuccess: close });
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!doing.isPending) doing.mutate(new FormData(event.currentTarget));
        }}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        <Problem error={readOnly ? new Error(READ_ONLY) : doing.error} />
        <div className="row dialog-actions">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button className="primary" disabled={readOnly}>
            {doing.isPending ? 'Working…' : confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** What was typed in a form's field. Null if it is blank. */
export function typedIn(form: FormData, name: string): string | null {
  const value = form.get(name);
  return (typeof value === 'string' && value.trim()) || null;
}
