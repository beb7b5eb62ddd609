import { randomUUID } from 'node:crypto';
import { create, deleteIds } from '../../graph/changes';
import { eq } from '../../graph/filter';
import { contractNodes } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Change, Store } from '../../graph/Store';
import { markRejections } from '../events/rejections';
import { joinParties } from '../parties/joinParties';
import { asWriter, staleMarks } from '../relate';
import { markStale } from '../Stage';
import { CORRECTABLE, restatement } from './restatement';
import { anchorsOf, correctionsWhere, keysOf, saidIn, type Correction, type Said } from './Said';

/**
 * Stores a correction and applies it. Scores and events that depend on it are left marked for `relate`.
 * `check` runs under the writer's lease, so what it reads still holds when the correction is written.
 */
export function correct(
  store: Store,
  contract: string | null,
  check: () => Promise<Said>,
): Promise<Node<'Correction'>> {
  return asWriter(store, async (held) => {
    const said = await check();
    const [last] = await held.find('Correction', { order: [['position', 'desc']], limit: 1, select: ['position'] });
    const position = (last?.position ?? 0) + 1;
    const node = {
      id: randomUUID(),
      kind: said.kind,
      contract,
      report: 'cause' in said ? said.cause.report : null,
      position,
      made: new Date().toISOString(),
      said: JSON.stringify(said),
    };
    await apply(held, create('Correction', [node]), saidIn(node), (known) => [...known, saidIn(node)]);
    return node;
  });
}

/** Takes a correction back. Gives nothing if there is no such correction. */
export function undo(store: Store, id: string): Promise<Node<'Correction'> | undefined> {
  return asWriter(store, async (held) => {
    const [node] = await held.find('Correction', { where: eq('id', id) });
    if (node)
      await apply(held, deleteIds('Correction', [id]), saidIn(node), (known) => known.filter((each) => each.id !== id));
    return node;
  });
}

async function apply(
  held: Store,
  change: Change,
  subject: Correction,
  revise: (known: Correction[]) => Correction[],
): Promise<void> {
  const { contract } = subject;
  const reports = anchorsOf(subject).map(({ report }) => report);
  const effects =
    contract === null
      ? [markStale('party', keysOf(subject)), markStale('report', reports)]
      : restatement(
          await contractNodes(held, contract, CORRECTABLE),
          revise(await correctionsWhere(held, eq('contract', contract))),
        );
  await held.write([change, ...effects]);
  const marks = await staleMarks(held);
  await joinParties(held, marks);
  if (reports.length > 0) await markRejections(held, marks);
}
