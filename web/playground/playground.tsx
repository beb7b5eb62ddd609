import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createRoot } from 'react-dom/client';
import 'graphiql/style.css';
import { fetchOwn } from '../api/fetchOwn';
import { SignOut } from './SignOut';
import { TABS } from './tabs';

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_id: string, label: string): Worker =>
      new Worker(`/assets/playground/${label === 'json' || label === 'graphql' ? label : 'editor'}.worker.js`, {
        type: 'module',
      }),
  },
});

// A view of the workspace hands its question over in the fragment. It is shown, and not run.
const asked = new URLSearchParams(location.hash.slice(1));
const [query, variables] = [asked.get('query') ?? undefined, asked.get('variables') ?? undefined];

createRoot(document.getElementById('playground')!).render(
  <GraphiQL
    transport={createTransport({ url: '/graphql', fetch: fetchOwn })}
    defaultTabs={query ? [{ query, variables }, ...TABS] : TABS}
    initialQuery={query}
    initialVariables={variables}
    brand={
      <>
        Clausal
        <SignOut />
      </>
    }
  />,
);
