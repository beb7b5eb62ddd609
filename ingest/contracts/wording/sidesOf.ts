import countBy from 'lodash/countBy';
import maxBy from 'lodash/maxBy';
import { ONE_PARTY, SIDES } from '../../../corpus/deviations/values';
import type { Found } from '../../../corpus/facts/Findings';

/** What contracts call each of `SIDES`, in its order. */
const ROLES = [
  'employer',
  'employee executive participant optionee grantee',
  'discloser disclosing_party providing_party',
  'recipient receiving_party receiver',
  'licensor vendor supplier seller provider service_provider contractor consultant manufacturer franchisor',
  'licensee customer buyer purchaser client distributor reseller subscriber franchisee owner',
  'landlord lessor',
  'tenant lessee',
  'lender lenders',
  'borrower borrowers',
];
const SIDE_OF = new Map(ROLES.flatMap((roles, side) => roles.split(' ').map((role) => [role.replace('_', ' '), side])));
const ROLE = new RegExp(String.raw`\b(?:${[...SIDE_OF.keys()].join('|')})\b`, 'gi');
/** Names that could be either side. */
const OPEN_NAMES = ['company', 'corporation', 'bank'];
const FEWEST_MENTIONS = 3;
const [EMPLOYEE, DISCLOSER, RECIPIENT] = [
  SIDES.indexOf('the employee'),
  SIDES.indexOf('the discloser'),
  SIDES.indexOf('the recipient'),
];
const SECRETS = /\b(?:confidential|proprietary|evaluation) (?:information|material)/gi;
/** A contract that speaks of secrets this often, in characters, is about nothing else. */
const BETWEEN_SECRETS = 900;

/** The names by which a contract calls its parties, in lower case, each with its place in `SIDES`. */
export function sidesOf(text: string, elements: readonly Found[]): Map<string, number> {
  const byName = new Map(SIDE_OF);
  const isOfSecrets = (text.match(SECRETS)?.length ?? 0) * BETWEEN_SECRETS > text.length;
  if (isOfSecrets)
    for (const [name, side] of SIDE_OF)
      if (/^(?:provider|seller|buyer|purchaser)$/.test(name)) byName.set(name, DISCLOSER + (side & 1));

  const roles = (text.match(ROLE) ?? []).filter((role) => /^[A-Z]| /.test(role));
  const mentions = countBy(roles, (role) => byName.get(role.toLowerCase()));
  const isNamed = (side: number): boolean => (mentions[side] ?? 0) >= FEWEST_MENTIONS;
  const isOfWork = /\b(?:your|my|his|her) employment\b/i.test(text);
  const main =
    maxBy([...ROLES.keys()].filter(isNamed), (side) => mentions[side]) ??
    (isOfWork ? EMPLOYEE : isOfSecrets && /\byou\b/.test(text) ? RECIPIENT : undefined);
  // "You" is who is bound: an employee, a recipient, a customer. "The Company" is the side that has no name of its own.
  const reader = main === undefined ? ONE_PARTY : main | 1;
  const other = main !== undefined && (main === EMPLOYEE || !isNamed(main ^ 1)) ? main ^ 1 : ONE_PARTY;
  for (const name of ['you', 'your', 'i', 'me', 'my']) byName.set(name, reader);
  for (const name of OPEN_NAMES) byName.set(name, other);

  const parties = elements.flatMap(({ party, value }) => (party ? { ...party, name: value ?? '' } : []));
  for (const { name, definedName, role, isPerson } of parties) {
    const words = name.split(/,? /);
    const short = isPerson ? words.at(-1)! : words[0]!;
    const isShortName = short.length > 2 && !text.includes(` ${short.toLowerCase()} `);
    const own = SIDE_OF.has(role ?? '') ? byName.get(role!) : undefined;
    const side = own ?? (isPerson && reader === EMPLOYEE ? EMPLOYEE : other);
    for (const each of [definedName, name, isShortName && short].flatMap((found) => (found ? found.toLowerCase() : [])))
      if (!SIDE_OF.has(each)) byName.set(each, side);
  }
  return byName;
}
