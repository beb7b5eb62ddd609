import { useEffect, useRef, type ReactNode } from 'react';
import { typedIn } from '../parts/Dialog';
import { Choice } from '../parts/fields';
import { useViewState } from '../shell/address';
import { AFRESH, KINDS, STANCES, WAYS, type Asked } from './Asked';

const DEPTHS = ['1', '2', '3', '4', '5', '6', '7', '8'];
const SOURCES = ['2', '3', '5', '10'].map((least) => [least, `${least} or more`] as const);

export function AskBar({ asked, start }: { asked: Asked; start?: { label: string } | null }): ReactNode {
  const [params, set] = useViewState();
  const words = asked.event === null ? asked.about : (start?.label ?? null);
  const filter = (name: string): { value: string | null; onChange: (value: string | null) => void } => ({
    value: params.get(name),
    onChange: (value) => set({ [name]: value }),
  });
  function submit(form: FormData): void {
    const about = typedIn(form, 'about');
    // An event's label, left as it is, goes on meaning that event alone.
    const isSame = asked.event !== null && about === (words?.trim() ?? null);
    set({ ...AFRESH, to: typedIn(form, 'to'), ...(!isSame && { about, event: null }) });
  }
  return (
    <div className="row ask-bar">
      <form
        className="row"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          submit(new FormData(event.currentTarget));
        }}
      >
        <Words name="about" label="Describe an event" value={words} />
        {asked.way === 'paths' && (
          <>
            <span className="muted">to</span>
            <Words name="to" label="Describe where it leads" value={asked.to} />
          </>
        )}
        <button className="primary">Ask</button>
      </form>
      <Choice
        label="Show"
        value={asked.way}
        options={Object.entries(WAYS)}
        onChange={(way) => set({ ...AFRESH, way })}
      />
      <Choice label="Depth" options={DEPTHS} {...filter('depth')} value={String(asked.depth)} />
      <Choice
        label="Stance"
        none="Any"
        options={Object.entries(STANCES).map(([key, { label }]) => [key, label])}
        {...filter('stance')}
      />
      <Choice label="Kind" none="Any" options={Object.entries(KINDS)} {...filter('kind')} />
      <Choice label="Sources" none="Any" options={SOURCES} {...filter('sources')} />
    </div>
  );
}

/** It follows the URL without being made anew, which would lose the focus. */
function Words({ name, label, value }: { name: string; label: string; value: string | null }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current!.value = value ?? '';
  }, [value]);
  return <input ref={input} type="search" name={name} aria-label={label} placeholder={label} />;
}
