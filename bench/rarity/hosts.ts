import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import groupBy from 'lodash/groupBy';
import unzip from 'lodash/unzip';
import { eq } from '../../graph/filter';
import { givenFrom } from '../../ingest/given';
import { ingest } from '../../ingest/ingest';
import type { Range } from '../../ingest/text/Range';
import type { Bench } from './withCopy';

export interface Edited<P> extends Range {
  probe: P;
  /** The id of the contract that holds it. */
  host: string;
}

/** Puts each probe's edit in its host, among the stored contracts. A round has one edit a host. */
export async function* inHosts<P extends { file: string }>(
  { store, models }: Bench,
  data: string,
  probes: P[],
  edit: (probe: P, lines: string[]) => [before: string, inserted: string, after: string],
): AsyncGenerator<Edited<P>> {
  for (const round of unzip(Object.values(groupBy(probes, 'file')))) {
    const edits = [];
    for (const probe of round.filter(Boolean)) {
      const source = join(data, 'contracts', probe.file);
      const [host] = await store.find('Contract', { where: eq('source', source) });
      const [before, inserted, after] = edit(probe, readFileSync(source, 'utf8').split(/(?<=\n)/));
      const input = { id: host!.id, source, text: before + inserted + after, warnings: [] };
      edits.push({ input, probe, host: input.id, start: before.length, end: before.length + inserted.length });
    }
    await ingest(
      store,
      models,
      edits.map(({ input }) => input),
      givenFrom({}),
      { onResults: () => undefined },
    );
    yield* edits;
  }
}
