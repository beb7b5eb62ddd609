import sumBy from 'lodash/sumBy';
import { backlog } from '../workers/backlog';
import { problemLines } from './summary';
import { withGraph } from './withGraph';
import { counted, printable } from './wording';

const MOST_PARCELS = 20;

export async function queueCommand({
  db,
  json,
  clear,
}: {
  db: string;
  json?: boolean;
  clear?: boolean;
}): Promise<void> {
  const { waiting, failed } = await withGraph(db, { create: false, asItIs: true }, (store) => backlog(store, clear));
  if (json) return console.log(JSON.stringify({ waiting, failed }, null, 2));
  const lines = [
    `${counted(sumBy(waiting, 'documents'), 'document')} waiting, ${failed.length.toLocaleString('en')} failed.`,
    ...waiting.slice(0, MOST_PARCELS).map(({ first, documents, sent, begun, error }) => {
      const line = `${begun ? 'Begun' : 'Waiting'}: ${counted(documents, 'document')} sent at ${sent}, from ${first}`;
      return error ? `${line} (the last try stopped: ${error})` : line;
    }),
    ...(waiting.length > MOST_PARCELS ? ['--json lists the rest of those waiting.'] : []),
    ...problemLines(failed),
  ];
  console.log(lines.map(printable).join('\n'));
}
