import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import { Doubt, MONEY_CAP, Presence, PROVISION_NAMES, standsAlone } from '../../graph/portfolioVocabulary';
import { ElementKind, ElementStatus } from '../../graph/vocabulary';
import type { Findings, FoundProvision } from './Findings';

/** Between these chances, a contract neither has a provision nor lacks it. */
export const CHANCE = { lacks: 0.15, has: 0.45 };

/** What a contract has or may have, from what was found or corrected. Sentences are in reading order. */
export function provisionsOf(
  findings: Findings,
  contract: string,
  sentences: readonly { start: number; end: number }[],
): Node<'Provision'>[] {
  const found = new Map(findings.provisions.map((each) => [each.name, each]));
  const cap = findings.elements.find(
    ({ kind, status }) => kind === ElementKind.LIABILITY_CAP && status === ElementStatus.CORRECTED,
  );
  if (cap) {
    const quoted = cap.end > 0 ? sentences.findIndex(({ end }) => end > cap.start) : -1;
    const shown = quoted >= 0 ? [quoted] : (found.get(MONEY_CAP)?.sentences ?? []);
    found.set(MONEY_CAP, {
      name: MONEY_CAP,
      confidence: Number(cap.value !== null),
      sentences: shown,
      corrected: true,
    });
  }
  return PROVISION_NAMES.flatMap((name, i) => {
    const provision = found.get(name) ?? { name, confidence: 0, sentences: [] };
    const has = provision.confidence >= CHANCE.has;
    const doubt = has ? null : doubtOf(provision, findings);
    if (!has && !doubt) return [];
    return {
      id: partId(contract, 'Provision', i),
      contract,
      family: null,
      name,
      presence: has ? Presence.HAS : Presence.UNSURE,
      doubt,
      confidence: provision.confidence,
      sentences: provision.sentences.map((each) => partId(contract, 'Sentence', each)),
      starts: provision.sentences.map((each) => sentences[each]!.start),
    };
  });
}

function doubtOf(
  { confidence, redacted, corrected }: FoundProvision,
  { unreadable, familyRole }: Findings,
): Doubt | null {
  if (corrected) return null;
  if (unreadable) return Doubt.UNREADABLE;
  if (redacted) return Doubt.REDACTED;
  if (confidence >= CHANCE.lacks) return Doubt.WEAK_EVIDENCE;
  return standsAlone(familyRole) ? null : Doubt.PART_OF_ANOTHER;
}
