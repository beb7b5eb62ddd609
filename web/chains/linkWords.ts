import type { LinkFragment, RelationKind, Stance } from '../api/operations';
import { counted } from '../parts/words';

export interface Claimed {
  kind: RelationKind;
  stance: Stance;
  denials?: readonly unknown[];
}

const KIND_WORDS = { CAUSE: [], PREVENTION: ['prevents'], CONDITION: ['condition'], PURPOSE: ['purpose'] };

const VERBS: Record<RelationKind, Record<Stance, string>> = {
  CAUSE: { STATED: 'led to', HEDGED: 'may lead to', DENIED: 'did not lead to' },
  PREVENTION: { STATED: 'worked against', HEDGED: 'may work against', DENIED: 'did not work against' },
  CONDITION: { STATED: 'would lead to', HEDGED: 'might lead to', DENIED: 'would not lead to' },
  PURPOSE: { STATED: 'was the aim of', HEDGED: 'may be the aim of', DENIED: 'was not the aim of' },
};

/** What sets it apart from a stated cause that nobody denies. */
export function qualifiersOf({ kind, stance, denials }: Claimed): string[] {
  return [
    ...(stance === 'STATED' ? [] : [stance.toLowerCase()]),
    ...KIND_WORDS[kind],
    ...(stance !== 'DENIED' && denials?.length ? ['disputed'] : []),
  ];
}

/** What is read between its cause and its effect. */
export function verbOf({ kind, stance }: Claimed): string {
  return VERBS[kind][stance];
}

export function supportOf({ stance, independentSources, denials }: LinkFragment): string {
  const denied = denials.length > 0 ? [counted(denials.length, 'denial')] : [];
  return [...(stance === 'DENIED' ? [] : [counted(independentSources, 'source')]), ...denied].join(', ');
}

/** The whole link, for those who cannot see its line. */
export function spokenAs(link: LinkFragment): string {
  return `${link.cause.label} ${verbOf(link)} ${link.effect.label}`;
}
