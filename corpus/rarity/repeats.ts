import { getMany } from '../../graph/lookup';
import type { Store } from '../../graph/Store';
import { mixed, runKey, type Outlined } from '../wording/keys';
import { Axis, unpackWordings } from '../wording/Wording';
import type { Assessment } from './assess';

/** By row, the earlier near-duplicate that has the same sentence, but for its names and numbers. */
export async function repeatsIn(store: Store, { subject, comparison }: Assessment): Promise<(string | null)[]> {
  const earlier = comparison.twins.filter(({ fingerprint }) => fingerprint < subject.fingerprint).map(({ id }) => id);
  const stored = await getMany(store, 'Wordings', earlier);
  const firstWith = new Map(
    earlier
      .toReversed()
      .flatMap((id) => unpackWordings(stored.get(id)!.data).map((each) => [gistOf(each), id] as const)),
  );
  return subject.wordings.map((wording) => firstWith.get(gistOf(wording)) ?? null);
}

function gistOf({ outline, choices }: Outlined): number {
  const sense = choices.filter(({ axis }) => axis <= Axis.PARTY);
  return sense.reduce((hash, { value }) => mixed(hash, value), runKey(outline, 0, outline.length));
}
