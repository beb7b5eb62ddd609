import sortBy from 'lodash/sortBy';
import type { Found } from '../../../corpus/facts/Findings';
import { isShortFor } from '../../../corpus/parties/names';
import { ElementKind } from '../../../graph/vocabulary';
import { oneLine } from '../../text/Range';
import { isUpperCase, plain } from '../../text/wording';
import { readingOf } from './blanks';
import type { Evidence } from './Evidence';
import { describeParty, isRoleWord } from './partyDetails';

const LEAST_CONFIDENCE = 0.6;
const DESCRIPTION = 600;

type Naming = Found & Required<Pick<Found, 'party'>>;

/** Each party once, where the contract introduces it. */
export function findParties(evidence: Evidence): Found[] {
  const { flow } = evidence.structure;
  const spans = evidence.tagged('ORGANIZATION', 'PERSON');
  const namings = spans.flatMap((span, i): Naming[] => {
    const reading = readingOf(span, nameOf);
    if (!reading || isRoleWord(reading.value ?? '')) return [];
    const after = flow.slice(span.end, Math.min(span.end + DESCRIPTION, spans[i + 1]?.start ?? Infinity));
    const party = describeParty(reading.value ?? '', span.tag === 'PERSON', evidence.before(span), oneLine(after));
    return [{ kind: ElementKind.PARTY, ...reading, party }];
  });

  // Longer names first, so that a short form finds the name that it stands for.
  const groups: Naming[][] = [];
  for (const naming of sortBy(namings, ({ party }) => !party.definedName, ({ value }) => -(value?.length ?? 0))) {
    const group = groups.find((each) => each.some((other) => isSame(naming, other)));
    if (group) group.push(naming);
    else groups.push([naming]);
  }
  return groups
    .map((group) => ({
      ...sortBy(group, ({ party }) => !party.definedName, ({ value }) => -(value?.split(' ').length ?? 0), ({ value }) => isUpperCase(value ?? ''), 'start')[0]!,
      confidence: Math.max(...group.map(({ confidence }) => confidence)),
    }))
    .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
}

function nameOf(text: string): string | null {
  const name = plain(text.replace(/-{3,}/g, ' ')).replace(/^(?:\/s\/|(?:Mr|Mrs|Ms|Dr)\b\.?)\s*|[\s,;:(-]+$/gi, '');
  return /\p{L}.*[\p{L}\d]|\d\p{L}/u.test(name) ? name : null;
}

function isSame(a: Naming, b: Naming): boolean {
  const [aName, bName] = [a.party.definedName, b.party.definedName];
  if (a.value === null || b.value === null) return a.value === b.value && (!aName || aName === bName);
  if (a.value.toLowerCase() === bName?.toLowerCase()) return true;
  const isPerson = a.party.isPerson || b.party.isPerson;
  // Two that are each given a name of their own are two, as a company and its subsidiary.
  const apart = aName && bName && aName.toLowerCase() !== bName.toLowerCase();
  const [within, around] = [isShortFor(a.value, b.value, isPerson), isShortFor(b.value, a.value, isPerson)];
  return apart ? within && around : within || around;
}
