import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createRoot } from 'react-dom/client';
import 'graphiql/style.css';
import calendar from './queries/calendar.graphql';
import causes from './queries/causes.graphql';
import contracts from './queries/contracts.graphql';
import effects from './queries/effects.graphql';
import events from './queries/events.graphql';
import exposure from './queries/exposure.graphql';
import lacks from './queries/lacks.graphql';
import obligations from './queries/obligations.graphql';
import rareClauses from './queries/rare-clauses.graphql';
import review from './queries/review.graphql';
import search from './queries/search.graphql';
import structure from './queries/structure.graphql';

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_id: string, label: string): Worker =>
      new Worker(`/assets/playground/${label === 'json' || label === 'graphql' ? label : 'editor'}.worker.js`, {
        type: 'module',
      }),
  },
});

const tabs = [
  rareClauses,
  review,
  search,
  calendar,
  lacks,
  obligations,
  effects,
  causes,
  exposure,
  contracts,
  structure,
  events,
].map((query) => ({
  query,
}));

createRoot(document.getElementById('playground')!).render(
  <GraphiQL transport={createTransport({ url: '/graphql' })} defaultTabs={tabs} brand="Clausal" />,
);
