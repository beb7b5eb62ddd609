import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import './shell/theme.css';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { ROUTES } from './shell/routes';

// The server is usually on this machine, so being offline is no reason to wait.
const answers = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: 30_000, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

createRoot(document.getElementById('workspace')!).render(
  <QueryClientProvider client={answers}>
    <RouterProvider router={createBrowserRouter(ROUTES)} />
  </QueryClientProvider>,
);
