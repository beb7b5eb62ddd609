import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { create, upsert } from './changes';
import { and, compare, present, type Filter } from './filter';
import { edgesFrom, type Key, type Label, type Node } from './model';
import type { Store } from './Store';

/** A node of these labels grows with its document, so few are held at a time. */
const BULKY: readonly Label[] = ['Content', 'Vectors', 'Findings', 'Wordings', 'PanelMatches', 'Job'];
const A_PAGE = { bulky: 16, other: 2000 };

/** Copies every node of these labels, a page at a time. Nothing may write to either store meanwhile. */
export async function copyNodes(
  from: Store,
  to: Store,
  labels: readonly Label[],
  onCopied: (nodes: number) => void,
): Promise<void> {
  const ordered = targetsFirst(labels);
  for (const label of ordered) {
    for await (const page of pagesOf(from, label)) {
      await to.write([create(label, page)]);
      onCopied(page.length);
    }
  }
  // An edge's target must exist when the edge is written. Where edges form a cycle, some are written again.
  for (const [i, label] of ordered.entries()) {
    for (const { key } of edgesFrom(label).filter((edge) => ordered.indexOf(edge.to) >= i)) {
      for await (const page of pagesOf(from, label, present(key), ['id', key] as Key<Label>[]))
        await to.write([upsert(label, page)]);
    }
  }
}

export async function* pagesOf<L extends Label>(
  store: Store,
  label: L,
  where?: Filter,
  select?: Key<L>[],
): AsyncGenerator<Node<L>[]> {
  const limit = BULKY.includes(label) ? A_PAGE.bulky : A_PAGE.other;
  for (let after = compare('id', '>=', ''); ;) {
    const query = { where: and(after, where), order: [['id', 'asc']] as const, limit, select };
    const page = (await store.find(label, query)) as Node<L>[];
    if (page.length === 0) return;
    yield page;
    after = compare('id', '>', page.at(-1)!.id);
    // SQLite answers at once, which would starve signals and the renewal of leases.
    await yieldToEvents();
  }
}

function targetsFirst(labels: readonly Label[]): Label[] {
  const unseen = new Set(labels);
  const from = (label: Label): Label[] =>
    unseen.delete(label) ? [...edgesFrom(label).flatMap(({ to }) => from(to)), label] : [];
  return labels.flatMap(from);
}
