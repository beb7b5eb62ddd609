import countBy from 'lodash/countBy';
import sortBy from 'lodash/sortBy';
import { deleteWhere, upsert } from '../../graph/changes';
import { and, isIn, not, or, present } from '../../graph/filter';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { CorrectionKind } from '../../graph/vocabulary';
import { correctionsWhere, keysOf } from '../corrections/Said';
import { inBatches } from '../inBatches';
import type { Marks } from '../Stage';
import { groupNamings, type Group } from './groupNamings';
import { namingsWith } from './Naming';
import { regrouped, type PartyCorrection } from './regrouped';

const KEYS_A_BATCH = 1000;
/** A party of format 1. Those that are still named are made again. */
const KEYLESS = not(present('key'));

/** Works out again who is who among the names with a stale key, and among those that users have joined to them. */
export async function joinParties(store: Store, marks: Marks): Promise<void> {
  if (marks('party').length === 0) return;
  const corrections = (await correctionsWhere(
    store,
    isIn('kind', [CorrectionKind.MERGE, CorrectionKind.SPLIT]),
  )) as PartyCorrection[];
  for (const batch of inBatches(linkedKeys(marks('party'), corrections), KEYS_A_BATCH, ({ size }) => size)) {
    const keys = new Set(batch.flatMap((each) => [...each]));
    const groups = corrections
      .filter((correction) => keysOf(correction).some((key) => keys.has(key)))
      .reduce(regrouped, groupNamings(await namingsWith(store, keys)));
    await store.write([
      upsert('Party', groups.map(partyOf)),
      upsert(
        'Element',
        groups.flatMap(({ id: party, namings }) =>
          namings.flatMap((each) => (each.party === party ? [] : { id: each.id, party })),
        ),
      ),
      deleteWhere(
        'Party',
        and(
          or(isIn('key', keys), KEYLESS),
          not(
            isIn(
              'id',
              groups.map(({ id }) => id),
            ),
          ),
        ),
      ),
    ]);
  }
}

/** The stale keys, each with all that merges connect it to. */
function linkedKeys(stale: string[], corrections: PartyCorrection[]): Set<Set<string>> {
  const linked = new Map<string, Set<string>>();
  for (const correction of corrections) {
    const all = new Set(keysOf(correction).flatMap((key) => [...(linked.get(key) ?? [key])]));
    for (const key of all) linked.set(key, all);
  }
  return new Set(stale.map((key) => linked.get(key) ?? new Set([key])));
}

function partyOf({ id, namings, corrections, name: given }: Group): Node<'Party'> {
  const uses = countBy(namings, ({ name }) => `=${name}`);
  const spellings = sortBy(
    namings,
    ({ name }) => name === name.toUpperCase(),
    ({ traits }) => -traits.slice(0, -1).filter(Boolean).length,
    ({ name }) => -uses[`=${name}`]!,
    'name',
  ).map(({ name }) => name);
  const [name = '', ...aliases] = new Set([...(given ? [given] : []), ...spellings]);
  const places = new Set(namings.flatMap(({ incorporatedIn }) => incorporatedIn ?? []));
  const { key, isPerson } = namings[0]!;
  return { id, name, aliases, isPerson, incorporatedIn: places.size === 1 ? [...places][0]! : null, key, corrections };
}
