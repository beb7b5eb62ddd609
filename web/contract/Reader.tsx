import { useMemo, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Switch } from '../parts/fields';
import { Tabs } from '../parts/links';
import { useViewState } from '../shell/address';
import type { Finding } from './findings/Finding';
import { Legend, useHidden } from './text/Legend';
import { Outline } from './text/Outline';
import type { Reading } from './text/Reading';
import { Text } from './text/Text';
import { usePassage } from './text/usePassage';
import './reader.css';

interface Props {
  reading: Reading;
  findings: Finding[];
  /** By their names on the tabs. The URL's `tab` names one in lower case, and otherwise the first is shown. */
  panels: Record<string, ReactNode>;
  /** More findings are on their way. */
  isWaiting?: boolean;
  /** Below the text. */
  children?: ReactNode;
}

/** A contract's outline, its highlighted text and the panels about it, side by side. */
export function Reader({ reading, findings, panels, isWaiting = false, children }: Props): ReactNode {
  const { pathname } = useLocation();
  const [params, set] = useViewState();
  const [at, follow] = usePassage();
  const text = useRef<HTMLDivElement>(null);
  const hidden = useHidden();
  const shown = useMemo(() => findings.filter(({ kind }) => !hidden.includes(kind)), [findings, hidden]);
  const asTyped = params.has('typed');
  const names = Object.keys(panels);
  const open = names.find((name) => name.toLowerCase() === params.get('tab')) ?? names[0]!;
  const kept = Object.fromEntries([...params.keys()].map((name) => [name, params.getAll(name)]));
  return (
    <div className="reader" onClick={follow}>
      <Outline reading={reading} text={text} />
      <div className="reader-page">
        <Legend findings={findings} isWaiting={isWaiting} />
        <Text ref={text} reading={reading} findings={shown} at={at} asTyped={asTyped} />
        {children}
        <div className="row muted reader-foot">
          <span id="text-keys" className="grow">
            {at && at.start >= reading.text.length
              ? 'The passage in this link is not in the text, which may have changed.'
              : 'Click a highlight, or press ← and →.'}
          </span>
          <Switch
            label="Line breaks as typed"
            on={asTyped}
            onChange={(on) => set({ typed: on ? 'yes' : null }, { replace: true })}
          />
        </div>
      </div>
      <aside className="reader-side" aria-label="About the contract">
        <Tabs
          label="Panels"
          tabs={names.map((label) => ({
            label,
            path: pathname,
            params: { ...kept, tab: label.toLowerCase() },
            current: label === open,
          }))}
        />
        <div key={open} className="reader-panel" role="region" aria-label={open} tabIndex={0}>
          {panels[open]}
        </div>
      </aside>
    </div>
  );
}
