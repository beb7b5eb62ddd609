import type { Substitution } from '../../../corpus/families/CurrentValue';
import { findDates } from '../../text/dates';
import { findDurations } from '../../text/durations';
import { jurisdictionIn } from '../../text/jurisdictions';
import { findMoney } from '../../text/money';

const REVERSED = /^(?!.*\b(?:delet|strik)).*\bsubstitut\w+ (?:\w+ ){0,2}["“][^"”]*["”] for\b/i;

/** Replace "30 days" with "60 days"; substitute "60 days" for "30 days"; from $100 to $200. */
export function substitutionIn(text: string): Substitution | null {
  const quoted = Array.from(text.matchAll(/["“]([^"“”]*)["”]/g), ([, words]) => valuesIn(words!)).filter(
    (each) => each !== undefined,
  );
  const unquoted = /\b(?:from|replacing) (.{1,80}?) (?:to|with) (.{1,80})/i.exec(text)?.slice(1).map(valuesIn) ?? [];
  const [old, fresh] = quoted.length < 2 ? unquoted : REVERSED.test(text) ? [quoted[1], quoted[0]] : quoted;
  return old && fresh ? { old, new: fresh } : null;
}

function valuesIn(words: string): Substitution['old'] | undefined {
  const [money] = findMoney(words);
  const values = {
    date: findDates(words)[0]?.value ?? undefined,
    length: findDurations(words)[0]?.value,
    place: jurisdictionIn(words) ?? undefined,
    amount: money?.amount,
    currency: /^[A-Z]{3}$/.exec(money?.currency ?? '')?.[0],
  };
  return Object.values(values).some((each) => each !== undefined) ? values : undefined;
}
