import groupBy from 'lodash/groupBy';
import uniqBy from 'lodash/uniqBy';
import { upsert } from '../../graph/changes';
import { and, eq, isIn, or, present } from '../../graph/filter';
import type { Store } from '../../graph/Store';
import type { Marks } from '../Stage';
import { isShortFor, isWithin, parseName, partyKey } from './names';

/**
 * Links each organisation in an event to the one party that has its name, or that a contract calls by it for short.
 * Where two parties fit, it links to neither.
 */
export async function linkParticipants(store: Store, marks: Marks): Promise<void> {
  const stale = marks('party').length > 0 ? and() : isIn('report', marks('report'));
  if ((await store.find('Participant', { where: stale, select: ['id'], limit: 1 })).length === 0) return;
  const elements = await store.find('Element', {
    where: and(present('party'), eq('isPerson', false)),
    select: ['value', 'definedName', 'party'],
  });
  const namings = uniqBy(elements, (each) => JSON.stringify(each)).flatMap(({ value, definedName, party }) => {
    const isShort = definedName !== null && isShortFor(definedName, value!, false);
    return (isShort ? [value!, definedName] : [value!]).map((name) => ({
      key: partyKey(name, false),
      traits: parseName(value!, false).traits,
      /** A short name with a legal form of its own is another company's. */
      isShort: partyKey(name, false) !== partyKey(value!, false),
      party: party!,
    }));
  });
  const byKey = groupBy(namings, 'key');
  const participants = await store.find('Participant', {
    where: and(stale, or(isIn('partyKey', Object.keys(byKey)), present('party'))),
  });
  const rows = participants.map(({ id, name, partyKey: key }) => {
    const { traits } = parseName(name, false);
    const fitting = (byKey[key!] ?? []).filter((naming) =>
      naming.isShort ? traits[0] === '' : isWithin(traits, naming.traits) || isWithin(naming.traits, traits),
    );
    const parties = new Set(fitting.map(({ party }) => party));
    return { id, party: parties.size === 1 ? fitting[0]!.party : null };
  });
  await store.write([upsert('Participant', rows)]);
}
