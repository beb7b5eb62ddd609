import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import type { NamedFragment } from '../api/operations';
import { useAddress, type Params } from '../shell/address';
import { nameOf } from './words';

/** A link to another view, in the same collection. */
export function To({
  path,
  params,
  ...link
}: { path: string; params?: Params } & Omit<ComponentProps<typeof Link>, 'to'>): ReactNode {
  return <Link to={useAddress()(path, params)} {...link} />;
}

interface DocumentProps {
  of: NamedFragment;
  /** A passage for the view to open at. It goes in the URL as `at=START-END`. */
  at?: { start: number; end: number } | null;
  children?: ReactNode;
}

function documentLink(section: string, { of, at, children }: DocumentProps): ReactNode {
  return (
    <To path={`/${section}/${of.id}`} params={{ at: at && `${at.start}-${at.end}` }} title={of.source}>
      {children ?? nameOf(of)}
    </To>
  );
}

export function ContractLink(props: DocumentProps): ReactNode {
  return documentLink('contracts', props);
}

export function ReportLink(props: DocumentProps): ReactNode {
  return documentLink('reports', props);
}

export function PartyLink({ of }: { of: { id: string; name: string } }): ReactNode {
  return <To path={`/parties/${of.id}`}>{of.name}</To>;
}

interface Tab {
  label: string;
  path: string;
  params?: Params;
  current: boolean;
}

/** Tabs are links, so that each has a URL. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map(({ label, current, ...target }) => (
        <To key={label} {...target} preventScrollReset aria-current={current ? 'page' : undefined}>
          {label}
        </To>
      ))}
    </nav>
  );
}
