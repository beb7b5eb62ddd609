import calendar from './queries/calendar.graphql';
import categories from './queries/categories.graphql';
import causes from './queries/causes.graphql';
import contracts from './queries/contracts.graphql';
import counts from './queries/counts.graphql';
import deviations from './queries/deviations.graphql';
import effects from './queries/effects.graphql';
import events from './queries/events.graphql';
import exposure from './queries/exposure.graphql';
import factors from './queries/factors.graphql';
import families from './queries/families.graphql';
import inForce from './queries/in-force.graphql';
import lacks from './queries/lacks.graphql';
import obligations from './queries/obligations.graphql';
import paths from './queries/paths.graphql';
import rareClauses from './queries/rare-clauses.graphql';
import review from './queries/review.graphql';
import search from './queries/search.graphql';
import structure from './queries/structure.graphql';
import yours from './queries/yours.graphql';

export const TABS = [
  rareClauses,
  deviations,
  review,
  search,
  contracts,
  categories,
  structure,
  calendar,
  inForce,
  lacks,
  families,
  obligations,
  counts,
  effects,
  causes,
  paths,
  factors,
  events,
  exposure,
  yours,
].map((query) => ({ query }));
