import { useEffect, useRef, type ReactNode } from 'react';
import type { Answer } from '../../api/useAnswer';
import { Empty, Loaded } from '../../parts/states';
import { useViewState } from '../../shell/address';

interface Props {
  title: string;
  /** What the URL selects. */
  subject: unknown;
  answer: Answer<unknown>;
  /** Said if the answer has come and there are no children. */
  gone: string;
  children: ReactNode;
}

/** The panel takes the focus, and Escape gives it back to what had it. */
export function Selected({ title, subject, answer, gone, children }: Props): ReactNode {
  const [, set] = useViewState();
  const panel = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const shown = JSON.stringify(subject);
  useEffect(() => {
    const active = document.activeElement;
    if (active instanceof HTMLElement && active.closest('.graph, .timeline')) opener.current = active;
    panel.current?.scrollTo(0, 0);
    panel.current?.focus({ preventScroll: true });
  }, [shown]);
  function close(): void {
    (opener.current?.isConnected ? opener.current : document.querySelector<HTMLElement>('.event-face'))?.focus();
    set({ select: null, link: null });
  }
  return (
    <aside
      ref={panel}
      className="chain-panel panel stack"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key, target }) => key === 'Escape' && !(target as Element).closest('dialog') && close()}
    >
      <div className="row">
        <span className="eyebrow grow">{title}</span>
        <button className="plain" onClick={close}>
          Back to the chains
        </button>
      </div>
      <Loaded of={answer}>
        {() => children ?? <Empty title={gone}>A correction, a removal or a filter may have taken it out.</Empty>}
      </Loaded>
    </aside>
  );
}
