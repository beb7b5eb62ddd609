import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Tabs } from '../parts/links';

const TABS = { '/rare': 'Rarest first', '/rare/verdicts': 'Your verdicts' };

export function RareTabs(): ReactNode {
  const { pathname } = useLocation();
  return (
    <Tabs
      label="Rare clauses"
      tabs={Object.entries(TABS).map(([path, label]) => ({ path, label, current: path === pathname }))}
    />
  );
}
