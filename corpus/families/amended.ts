import uniq from 'lodash/uniq';
import type { Node } from '../../graph/model';
import { AlterationKind } from '../../graph/portfolioVocabulary';
import { ElementKind, ElementStatus } from '../../graph/vocabulary';
import { capText, renewalText, salaryText } from '../facts/Findings';
import { renewedEnd, termEnd } from '../term/periods';
import { periodAt } from '../term/termDates';
import { termOf } from '../term/termOf';
import { currentValueOf, type CurrentValue, type Standing, type Substitution } from './CurrentValue';
import { holds, type Place, type Strike } from './strike';

const { TITLE, PARTY, AGREEMENT_DATE, EFFECTIVE_DATE, TERMINATION_DATE, TERM, LIABILITY_CAP } = ElementKind;

/** The values that one document states. */
export function statedIn(elements: readonly Node<'Element'>[]): Standing {
  const values: Standing = new Map(elements.map((each) => [each.kind, currentValueOf(each)]));
  const [made, effective] = [values.get(AGREEMENT_DATE), values.get(EFFECTIVE_DATE)];
  if (made && (!effective || (effective.value === null && effective.status === ElementStatus.CORRECTED)))
    values.set(EFFECTIVE_DATE, { ...made, kind: EFFECTIVE_DATE });
  for (const kind of [TITLE, PARTY, AGREEMENT_DATE]) values.delete(kind);
  return values;
}

/** A family's values after an amendment. */
export function amended(before: Standing, own: Standing, strikes: readonly Strike[]): Standing {
  const isStruck = (value: Omit<Place, 'end'>): boolean =>
    strikes.some(({ whole, places }) => whole && places.some((place) => holds(place, value)));
  const after: Standing = new Map([...before].filter(([kind, value]) => kind === EFFECTIVE_DATE || !isStruck(value)));
  const stated: Standing = new Map();
  for (const [kind, value] of own) {
    const within = strikes.find(({ alteration }) => holds(alteration, value))?.alteration;
    // An amendment has a start and a law of its own, and may only recall that a job is at will.
    const isItsOwn = value.ofItself === true || (kind === TERM && !value.extension && before.has(EFFECTIVE_DATE));
    const isSaid = within !== undefined || value.status === ElementStatus.CORRECTED;
    if (kind !== EFFECTIVE_DATE && within?.kind !== AlterationKind.DELETES && (!isItsOwn || isSaid))
      stated.set(kind, completed(value, before.get(kind)));
  }
  for (const { alteration, places } of strikes)
    for (const value of alteration.substitution ? before.values() : []) {
      const isCited = places.length === 0 || places.some((place) => holds(place, value));
      const changed = isCited && substituted(value, JSON.parse(alteration.substitution!) as Substitution);
      const { contract, start, sentence } = alteration;
      if (changed)
        stated.set(value.kind, { ...value, ...changed, contract, start, sentences: [...value.sentences, sentence] });
    }

  const term = stated.get(TERM);
  if (
    term &&
    !stated.has(TERMINATION_DATE) &&
    (term.extension || term.value !== before.get(TERM)?.value || !after.has(TERMINATION_DATE))
  ) {
    const end = endAfter(term, before, own.get(EFFECTIVE_DATE)?.value);
    if (end) stated.set(TERMINATION_DATE, end);
    else after.delete(TERMINATION_DATE);
  }
  // The first term's length says nothing of an end that was set anew.
  if (term?.extension || (stated.has(TERMINATION_DATE) && !term)) [after, stated].forEach((each) => each.delete(TERM));

  // Exceptions to a cap stand, whatever its new sum, until their own clause is struck out.
  const capped = stated.get(LIABILITY_CAP) ?? after.get(LIABILITY_CAP);
  if (capped?.cap) {
    const all = [...(before.get(LIABILITY_CAP)?.cap?.exceptions ?? []), ...capped.cap.exceptions];
    const exceptions = uniq(all).filter(({ contract, start }) => !isStruck({ contract: contract!, start }));
    stated.set(LIABILITY_CAP, { ...capped, cap: { ...capped.cap, exceptions } });
  }
  return new Map([...after, ...stated]);
}

/** What an amendment leaves unsaid of a salary or a renewal stays as it was. */
function completed(value: CurrentValue, old: CurrentValue | undefined): CurrentValue {
  if (value.salary && old?.salary) {
    const salary = {
      ...value.salary,
      per: value.salary.per ?? old.salary.per,
      currency: value.salary.currency ?? old.salary.currency,
    };
    return { ...value, salary, value: salaryText(salary) };
  }
  if (!value.lengthOnly || !old?.renewal) return value;
  const renewal = { ...old.renewal, length: value.renewal!.length, firstLength: undefined };
  return { ...value, renewal, value: renewalText(renewal), sentences: [...old.sentences, ...value.sentences] };
}

/** An extension runs from the end of the period in which it is made, and a new length from the start. */
function endAfter(term: CurrentValue, before: Standing, madeOn: string | null | undefined): CurrentValue | undefined {
  const origin = before.get(term.extension ? TERMINATION_DATE : EFFECTIVE_DATE);
  if (!origin?.value || !term.value?.startsWith('P')) return undefined;
  const running = madeOn ? periodAt(termOf(term.contract, before), madeOn)?.expiry : undefined;
  const value = term.extension ? renewedEnd(running ?? origin.value, term.value, 1) : termEnd(origin.value, term.value);
  const sentences = [...origin.sentences, ...term.sentences];
  return {
    kind: TERMINATION_DATE,
    value,
    status: ElementStatus.COMPUTED,
    contract: term.contract,
    start: term.start,
    sentences,
  };
}

function substituted(
  { value, salary, cap, renewal }: CurrentValue,
  { old, new: fresh }: Substitution,
): Partial<CurrentValue> | undefined {
  const money = salary ?? cap;
  if (money && money.amount === old.amount && fresh.amount !== undefined) {
    const sum = { amount: fresh.amount, currency: fresh.currency ?? money.currency };
    return salary
      ? { salary: { ...salary, ...sum }, value: salaryText({ ...salary, ...sum }) }
      : { cap: { ...cap!, ...sum }, value: capText({ ...cap!, ...sum }) };
  }
  if (renewal && renewal.length === old.length && fresh.length) {
    const changed = { ...renewal, length: fresh.length };
    return { renewal: changed, value: renewalText(changed) };
  }
  const sort = (['date', 'length', 'place'] as const).find((each) => old[each] === value);
  const replacement = sort && fresh[sort];
  return replacement ? { value: replacement, status: ElementStatus.STATED } : undefined;
}
