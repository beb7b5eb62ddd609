import type { ReactNode } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { CollectionsDocument } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { Choice } from '../parts/fields';
import { useAddress, useCollection, useViewState } from './address';
import { SignedIn } from './SignedIn';
import './layout.css';

const SECTIONS = [
  { label: 'Library', path: '/', holds: /^\/($|library|contracts|reports)/ },
  { label: 'Rare clauses', path: '/rare', holds: /^\/rare/ },
  { label: 'Review a draft', path: '/review', holds: /^\/review/ },
  { label: 'Parties', path: '/parties', holds: /^\/parties/ },
  { label: 'Chains', path: '/chains', holds: /^\/chains/ },
  { label: 'BI tools', path: '/connect', holds: /^\/connect/ },
];

export function Layout(): ReactNode {
  const { pathname } = useLocation();
  const address = useAddress();
  const collection = useCollection();
  const [, set] = useViewState();
  const collections = useAnswer(CollectionsDocument, {}).data?.collections ?? [];
  return (
    <>
      <a className="skip" href="#view">
        Skip to the view
      </a>
      <header className="bar">
        <strong className="brand">Clausal</strong>
        <nav aria-label="Sections">
          {SECTIONS.map(({ label, path, holds }) => (
            <Link key={path} to={address(path)} aria-current={holds.test(pathname) ? 'page' : undefined}>
              {label}
            </Link>
          ))}
          <a href="/playground">Playground</a>
        </nav>
        <Choice
          label="Collection"
          none="All documents"
          value={collection}
          options={collections.map(({ name }) => name)}
          onChange={(chosen) => set({ collection: chosen })}
        />
        <SignedIn />
      </header>
      <main id="view" tabIndex={-1}>
        <Outlet />
      </main>
      <ScrollRestoration />
    </>
  );
}
