import sortBy from 'lodash/sortBy';
import type { Found } from '../../../corpus/facts/Findings';
import { isShortFor } from '../../../corpus/parties/names';
import { ElementKind } from '../../../graph/vocabulary';
import { oneLine } from '../../text/Range';
import { isUpperCase, plain } from '../../text/wording';
import { readingOf } from './blanks';
import { chooseParties, type Naming } from './chooseParties';
import type { Evidence } from './Evidence';
import { describeParty, isRoleWord } from './partyDetails';
import { wholeNames } from './wholeNames';

const DESCRIPTION = 600;
const LONGEST_NAME = 150;

/** Each party once, where the contract introduces it. */
export function findParties(evidence: Evidence): Found[] {
  const { flow } = evidence.structure;
  const spans = wholeNames(evidence);
  const namings = spans.flatMap((span, i): Naming[] => {
    const reading = readingOf(span, nameOf);
    if (!reading || isRoleWord(reading.value ?? '')) return [];
    const next = spans.slice(i + 1).find(({ confidence }) => confidence > 0.5);
    const after = flow.slice(span.end, Math.min(span.end + DESCRIPTION, next?.start ?? Infinity));
    const party = describeParty(reading.value ?? '', span.tag === 'PERSON', evidence.before(span), oneLine(after));
    return [{ kind: ElementKind.PARTY, ...reading, party }];
  });

  // Longer names first, so that a short form finds the name that it stands for.
  const groups: Naming[][] = [];
  const isDoubtful = ({ confidence }: Naming): boolean => confidence < 0.6;
  for (const naming of sortBy(
    namings,
    ({ party }) => !party.definedName,
    isDoubtful,
    ({ value }) => -(value?.length ?? 0),
  )) {
    const group = groups.find(([first]) => isSame(naming, first!));
    if (group) group.push(naming);
    else groups.push([naming]);
  }
  return chooseParties(groups, evidence).map((group) => ({
    ...sortBy(
      group,
      ({ party }) => !party.definedName,
      isDoubtful,
      ({ value }) => -Math.min(3, value?.split(' ').length ?? 0),
      ({ value }) => isUpperCase(value ?? ''),
      'start',
    )[0]!,
    confidence: Math.max(...group.map(({ confidence }) => confidence)),
  }));
}

function nameOf(text: string): string | null {
  const name = plain(text.replace(/-{3,}/g, ' '))
    .replace(/^(?:\/s\/|(?:Mr|Mrs|Ms|Dr)\b\.?)\s*|[\s,;:(-]+$/gi, '')
    .replace(/^the /, '');
  return name.length <= LONGEST_NAME && /\p{L}.*[\p{L}\d]|\d\p{L}/u.test(name) ? name : null;
}

function isSame(a: Naming, b: Naming): boolean {
  const [aName, bName] = [a.party.definedName, b.party.definedName];
  if (a.value === null || b.value === null) return a.value === b.value && (!aName || aName === bName);
  if (a.value.toLowerCase() === bName?.toLowerCase()) return true;
  const isPerson = a.party.isPerson && b.party.isPerson;
  // Two that are each given a name of their own are two, as a company and its subsidiary.
  const apart = aName && bName && aName.toLowerCase() !== bName.toLowerCase();
  const [within, around] = [isShortFor(a.value, b.value, isPerson), isShortFor(b.value, a.value, isPerson)];
  return apart ? within && around : within || around;
}
