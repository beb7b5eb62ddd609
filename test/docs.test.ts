import 'reflect-metadata';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'graphql';
import { edgesFrom, LABELS } from '../graph/model';
import { MOST_CHARACTERS } from '../ingest/read/checked';
import { MOST_UNPACKED_BYTES as MOST_WORD_BYTES } from '../ingest/read/docx/Package';
import { FORMATS } from '../ingest/read/formats';
import * as limits from '../ingest/read/limits';
import { MOST_PAGES } from '../ingest/read/pdf/readPdf';
import { MOST_LINKS } from '../questions/chains/causalChains';
import { LONGEST_QUOTE, MOST_PARTIES } from '../questions/corrections/ofContracts';
import { MOST_MERGED_EVENTS } from '../questions/corrections/ofEvents';
import { MOST_OWN_COMPANIES } from '../questions/corrections/ofPortfolio';
import { LONGEST_VALUE } from '../questions/corrections/saidValue';
import { LONGEST_DESCRIPTION } from '../questions/eventsAbout';
import { LARGEST_PAGE } from '../questions/pages';
import { MOST_GROUPINGS } from '../questions/portfolio/counts';
import { LONGEST_DRAFT } from '../questions/review/Draft';
import { MOST_QUESTIONS } from '../questions/review/reviewOf';
import { LONGEST_SEARCH } from '../questions/search/soughtAs';
import { LONGEST_NOTE } from '../questions/verdicts';
import { MOST_UPLOADS } from '../resolvers/JobResolver';
import { MOST_NODES } from '../resolvers/Loaders';
import { MOST_CONDITIONS } from '../resolvers/toFilter';
import * as shared from '../server/limits/limits';
import { emptyGraph, EXAMPLES, ROOT, type Graph } from './support/graph';

const page = (name: string) => readFileSync(join(ROOT, name), 'utf8');
const blocks = (name: string, language: string) =>
  [...page(name).matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map((match) => match[1]);

const QUERIES = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .flatMap((name) => blocks(`docs/${name}`, 'graphql'));
const TABS = readdirSync(join(ROOT, 'web/playground/queries'));

let graph: Graph;
beforeAll(async () => {
  graph = await emptyGraph();
  await graph.ingest(EXAMPLES, { collection: 'examples' });
});

test("the README's answer is the real one", async () => {
  expect(await graph.ask(blocks('README.md', 'graphql')[0])).toEqual(JSON.parse(blocks('README.md', 'json')[0]).data);
});

test.each(QUERIES)('query %# of the docs runs', async (query) => {
  expect(await graph.errorOf(query)).toBeUndefined();
  await graph.api.jobs.idle();
});

test('the drawing of the graph has every edge', () => {
  const drawn = blocks('docs/stores.md', 'mermaid')[0].trim().split('\n  ').slice(1);
  expect(drawn.sort()).toEqual(
    LABELS.flatMap(edgesFrom)
      .map(({ from, name, to }) => `${from} -- ${name} --> ${to}`)
      .sort(),
  );
});

test('the docs state the limits in force', () => {
  const stated = [...page('docs/api.md').matchAll(/^\| [^|]+ \| ([\d,]+)[^|]*\|$/gm)].map((match) =>
    Number(match[1].replaceAll(',', '')),
  );
  expect(stated).toEqual([
    LARGEST_PAGE,
    MOST_LINKS,
    LONGEST_DESCRIPTION,
    LONGEST_SEARCH,
    MOST_QUESTIONS,
    LONGEST_DRAFT,
    MOST_CONDITIONS,
    LONGEST_VALUE,
    LONGEST_QUOTE,
    LONGEST_NOTE,
    MOST_PARTIES,
    MOST_MERGED_EVENTS,
    MOST_OWN_COMPANIES,
    MOST_GROUPINGS,
    shared.MOST_DEPTH,
    shared.MOST_TOKENS,
    shared.MOST_COST,
    MOST_NODES,
    MOST_UPLOADS,
    shared.MOST_BODY_BYTES / 1e6,
    shared.MOST_UPLOAD_BYTES / 1e6,
  ]);
});

test('the docs state the limits of a shared server', () => {
  const text = page('docs/sharing.md');
  const numbers = (row: RegExp) =>
    [...text.matchAll(row)].flatMap((match) => match.slice(1).map((n) => Number(n.replaceAll(',', ''))));
  expect(numbers(/^\| [^|]+ \| (\d[\d,]*)[^|]*\| [^|]+\|$/gm)).toEqual([
    shared.QUERY_SECONDS,
    shared.MOST_REQUESTS,
    shared.MOST_WRONG_KEYS,
    shared.RECEIVE_SECONDS,
    shared.MOST_IDLE_SECONDS,
    shared.MOST_BODY_VALUES,
    shared.MOST_SELECTIONS,
    shared.MOST_SCHEMA_SELECTIONS,
    shared.MOST_REPEATS,
    shared.SIGN_IN_HOURS,
    shared.MOST_SIGN_INS,
  ]);
  expect(numbers(/^\| [^|]+ \| (\d+) \| (\d+) \| /gm)).toEqual(Object.values(shared.AT_ONCE).flatMap(Object.values));
  expect(numbers(/(?:Bodies over|Answers of over|draft of over|open requests) ([\d,]+)/g)).toEqual([
    shared.LARGE_BODY_BYTES / 1e6,
    shared.LARGE_ANSWER_NODES,
    shared.LONG_DRAFT_CHARACTERS,
    shared.SHUTDOWN_SECONDS,
  ]);
});

test('the docs state the limits on reading', () => {
  const table = /## Limits\n\n[^]*?\n\n/.exec(page('docs/formats.md'))![0];
  expect(table.match(/\d[\d,.]*/g)!.map((number) => Number(number.replaceAll(',', '')))).toEqual([
    limits.MOST_FILE_BYTES / 1e6,
    MOST_CHARACTERS,
    MOST_PAGES,
    MOST_WORD_BYTES / 1e6,
    limits.MOST_MEMBERS,
    limits.MOST_UNPACKED_BYTES / 1e9,
    limits.MOST_EXPANSION,
    limits.MOST_FILE_BYTES / 1e6,
    limits.MOST_NESTING,
    ...Object.values(limits.READ_SECONDS),
    ...Object.values(limits.READ_MEGABYTES),
  ]);
});

test('the docs name every extension that is read', () => {
  const extensions = FORMATS.flatMap((format) => ('remedy' in format ? [] : format.extensions));
  expect(extensions.filter((extension) => !page('docs/formats.md').includes(`\`.${extension}\``))).toEqual([]);
});

test('the playground has a tab for each question that the docs ask', () => {
  const asked = (queries: string[]) =>
    queries
      .flatMap((query) => parse(query).definitions as any[])
      .filter(({ operation }) => operation === 'query')
      .flatMap(({ selectionSet }) => selectionSet.selections.map(({ name }: any) => name.value));
  const tabs = asked(TABS.map((name) => page(`web/playground/queries/${name}`)));
  // A job's id is known only to whoever started it.
  expect(asked(QUERIES).filter((field) => field !== 'job' && !tabs.includes(field))).toEqual([]);
});

test.each(TABS)("the playground's %s has an answer", async (name) => {
  const [answer]: any[] = Object.values(await graph.ask(page(`web/playground/queries/${name}`)));
  expect((answer.nodes ?? answer.rarestClauses ?? answer).length).toBeGreaterThan(0);
});
