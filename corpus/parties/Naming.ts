import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import { and, isIn, present } from '../../graph/filter';
import { digest } from '../../graph/ids';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import type { Anchor } from '../corrections/Said';
import { parseName } from './names';

/** One contract's naming of a party. */
export interface Naming extends Pick<Node<'Element'>, 'id' | 'contract' | 'party' | 'incorporatedIn'> {
  name: string;
  key: string;
  anchor: Anchor;
  isPerson: boolean;
  /** What could tell it from a namesake. */
  traits: string[];
  /** For a person, what shows that two namings are of one: the contract's words and its other parties. */
  ties: string[];
}

export function anchorOf({
  contract,
  partyKey,
  value,
  isPerson,
}: Pick<Node<'Element'>, 'contract' | 'partyKey' | 'value' | 'isPerson'>): Anchor {
  return { contract, key: partyKey!, traits: digest(parseName(value!, isPerson!).traits) };
}

/** In the order of their ids. */
export async function namingsWith(store: Store, keys: Iterable<string>): Promise<Naming[]> {
  const select = ['id', 'contract', 'party', 'partyKey', 'value', 'isPerson', 'incorporatedIn'] as const;
  const elements = await store.find('Element', { where: isIn('partyKey', keys), select });
  const ofPeople = elements.flatMap(({ isPerson, contract }) => (isPerson ? contract : []));
  const others = groupBy(
    await store.find('Element', {
      where: and(isIn('contract', ofPeople), present('partyKey')),
      select: ['contract', 'partyKey'],
    }),
    'contract',
  );
  const contracts = await store.find('Contract', { where: isIn('id', ofPeople), select: ['id', 'fingerprint'] });
  const fingerprints = new Map(contracts.map(({ id, fingerprint }) => [id, fingerprint]));
  return sortBy(elements, 'id').map((element) => {
    const { id, contract, party, incorporatedIn, partyKey: key, value: name, isPerson } = element;
    const counterparties = others[contract]?.flatMap(({ partyKey }) => (partyKey === key ? [] : partyKey!)) ?? [];
    return {
      id,
      contract,
      party,
      incorporatedIn,
      name: name!,
      key: key!,
      isPerson: isPerson!,
      anchor: anchorOf(element),
      traits: [...parseName(name!, isPerson!).traits, incorporatedIn ?? ''],
      ties: isPerson ? [fingerprints.get(contract)!, ...counterparties] : [key!],
    };
  });
}
