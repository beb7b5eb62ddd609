import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { Failure } from './Failure';
import { Layout } from './Layout';

// As a function, since the router drops the failure of a lazy property and shows an empty view.
const view = (path: string, load: () => Promise<ComponentType>): RouteObject => ({
  path,
  lazy: async () => ({ Component: await load() }),
});

/** The first part of each path is also listed in `server/pages.ts`. */
export const ROUTES: RouteObject[] = [
  {
    element: <Layout />,
    hydrateFallbackElement: <></>,
    children: [
      {
        errorElement: <Failure />,
        children: [
          view('/', async () => (await import('../library/Library')).Library),
          view('/library/:tab', async () => (await import('../library/Library')).Library),
          view('/rare', async () => (await import('../rare/RareClauses')).RareClauses),
          view('/rare/verdicts', async () => (await import('../rare/Verdicts')).Verdicts),
          view('/connect', async () => (await import('./Connect')).Connect),

          view('/contracts/:id', async () => (await import('../contract/ContractView')).ContractView),
          view('/review', async () => (await import('../contract/ReviewView')).ReviewView),

          view('/parties', async () => (await import('../party/Parties')).Parties),
          view('/parties/:id', async () => (await import('../party/PartyView')).PartyView),
          view('/chains', async () => (await import('../chains/Chains')).Chains),
          view('/reports/:id', async () => (await import('../chains/ReportView')).ReportView),

          { path: '*', element: <Failure /> },
        ],
      },
    ],
  },
];
