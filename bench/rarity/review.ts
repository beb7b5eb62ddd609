import { withGraph } from '../../cli/withGraph';
import { serve } from '../../server/serve';
import { cuadContracts } from '../labelledContracts';
import { timed } from '../asked';

const WORDS_A_PAGE = 450;
const QUERY = `query ($text: String!) { review(text: $text, contractType: "employment") {
  html rarestClauses { text summary } deviations { text usual } missingClauses { topic } slips { message } } }`;

/** Seconds for `review` over HTTP on 30 pages of each of several contracts. The first loads the models. */
export function review(data: string, db?: string): Promise<object> {
  const drafts = cuadContracts(data, 'dev')
    .map(({ text }) => text.split(/(?<=\S)(?=\s)/))
    .filter((words) => words.length >= 30 * WORDS_A_PAGE)
    .slice(0, 8)
    .map((words) => words.slice(0, 30 * WORDS_A_PAGE).join(''));
  return withGraph(db!, { create: false }, async (store) => {
    const server = await serve(store, db!, { host: '127.0.0.1', port: 0 });
    const seconds: number[] = [];
    try {
      for (const text of drafts) seconds.push((await timed(server.url, QUERY, { text })) / 1000);
    } finally {
      await server.close();
    }
    const [first, ...rest] = seconds;
    return { first, median: rest.sort((a, b) => a - b)[rest.length >> 1], slowest: rest.at(-1) };
  });
}
