import countBy from 'lodash/countBy';
import xor from 'lodash/xor';
import { useMemo, type ReactNode } from 'react';
import { count } from '../../parts/words';
import { useViewState } from '../../shell/address';
import { KINDS, lookOf, type Finding, type Kind } from '../findings/Finding';

const ALL = Object.keys(KINDS) as Kind[];
const QUIET = ALL.filter((kind) => lookOf(kind).quiet);

/** The kinds of highlight that are switched off. The URL's `hide` and `show` say how they differ from the usual. */
export function useHidden(): Kind[] {
  const [params] = useViewState();
  const [hide, show] = [params.get('hide'), params.get('show')];
  return useMemo(
    () =>
      ALL.filter((kind) => (QUIET.includes(kind) ? !show?.split(' ').includes(kind) : hide?.split(' ').includes(kind))),
    [hide, show],
  );
}

/** A switch for each kind of highlight that the contract has, drawn as it is in the text. */
export function Legend({ findings, isWaiting }: { findings: Finding[]; isWaiting: boolean }): ReactNode {
  const [, set] = useViewState();
  const hidden = useHidden();
  const counts = useMemo(() => countBy(findings, 'kind'), [findings]);
  function flip(kind: Kind): void {
    const off = xor(hidden, [kind]);
    const [hide, show] = [off.filter((each) => !QUIET.includes(each)), QUIET.filter((each) => !off.includes(each))];
    set({ hide: hide.join(' '), show: show.join(' ') }, { replace: true });
  }
  return (
    <div className="reader-legend" role="group" aria-label="Highlights" aria-busy={isWaiting}>
      {ALL.filter((kind) => counts[kind]).map((kind) => (
        <label key={kind}>
          <input type="checkbox" checked={!hidden.includes(kind)} onChange={() => flip(kind)} />
          <span data-kind={kind}>{lookOf(kind).label}</span>
          <span className="muted">{count(counts[kind]!)}</span>
        </label>
      ))}
      {isWaiting && <span className="muted waiting">Looking for more…</span>}
    </div>
  );
}
