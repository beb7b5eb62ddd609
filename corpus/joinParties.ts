import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import { deleteIds, upsert } from '../graph/changes';
import { digest } from '../graph/ids';
import { neighbours } from '../graph/lookup';
import type { Stage } from './Stage';

function partyId(key: string | null): string {
  return digest('party', key);
}

/** One party for each key that some contract's preamble still names. */
export const joinParties: Stage = async (store, marks) => {
  for (const keys of chunk(marks('party'), 1000)) {
    const elements = await neighbours(store, 'Element', 'partyKey', keys);
    const groups = groupBy(elements, ({ partyKey }) => partyId(partyKey));
    const parties = Object.entries(groups).map(([id, named]) => {
      const spellings = new Set(named.map(({ value, text }) => value ?? text));
      const [name = '', ...aliases] = sortBy(
        [...spellings],
        (each) => each === each.toUpperCase(),
        (each) => each,
      );
      return { id, name, aliases };
    });
    await store.write([
      upsert('Party', parties),
      upsert(
        'Element',
        elements.map(({ id, partyKey }) => ({ id, party: partyId(partyKey) })),
      ),
      deleteIds(
        'Party',
        keys.map(partyId).filter((id) => !(id in groups)),
      ),
    ]);
  }
};
