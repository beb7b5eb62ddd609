import memoize from 'lodash/memoize';
import type { Node } from '../../graph/model';
import { ElementKind } from '../../graph/vocabulary';
import { isShortFor } from '../parties/names';

type Obligor = Pick<Node<'Obligation'>, 'obligor' | 'everyParty'>;
type Named = Pick<Node<'Element'>, 'id' | 'kind' | 'value' | 'definedName' | 'role' | 'isPerson'>;

/** "Each party", and a role that either may come to hold, such as "the Indemnifying Party". */
const ANY_PARTY =
  /(?:^| )part(?:y|ies)$|^(?:each|either|neither|both)$|^(?:recipient|discloser|indemnitor|indemnitee)$/;
const PERSON = /^(?:i|he|she|employee|executive)$/;
const ORGANISATION = /^(?:we|company|employer|corporation)$/;

/** Says which of a contract's parties some words mean: "the Supplier", "Acme", "Ms. Pell", "you". */
export function obligorsAmong(elements: readonly Named[]): (subject: string) => Obligor {
  const parties = elements.filter(({ kind }) => kind === ElementKind.PARTY);
  const bare = (words: string | null): string | undefined =>
    words
      ?.toLowerCase()
      .replace(
        /^(?:the|this|such|each|either|neither|both|no|any|an?)(?: of the)? | (?:hereto|to this agreement)$/g,
        '',
      );
  const people = parties.filter(({ isPerson }) => isPerson);
  return memoize((subject) => {
    const name = bare(subject)!;
    const signs: ((party: Named) => boolean | null)[] = [
      ({ definedName }) => bare(definedName) === name,
      ({ role }) => role === name,
      ({ value, isPerson }) => value !== null && isShortFor(name, value, isPerson!) && name.length > 2,
      ({ isPerson }) => isPerson && (PERSON.test(name) || name === 'you'),
      // "The Company" is not a party that the contract calls "the Bank".
      ({ isPerson, definedName }) =>
        !isPerson && people.length > 0 && ORGANISATION.test(name) && (name === 'we' || !definedName),
    ];
    const meant = signs.map((sign) => parties.filter(sign)).find(({ length }) => length === 1)?.[0];
    return { obligor: meant?.id ?? null, everyParty: !meant && ANY_PARTY.test(name) };
  });
}
