import { RelationKind, Stance, type LinkFilter } from '../api/operations';
import type { Params } from '../shell/address';

export type Side = 'causes' | 'effects';

export const WAYS = { effects: 'Effects', causes: 'Causes', both: 'Causes and effects', paths: 'Paths' };

export const STANCES = {
  stated: { label: 'Stated', stances: [Stance.STATED] },
  undenied: { label: 'Stated or hedged', stances: [Stance.STATED, Stance.HEDGED] },
  hedged: { label: 'Hedged', stances: [Stance.HEDGED] },
  denied: { label: 'Denied', stances: [Stance.DENIED] },
};

export const KINDS = { CAUSE: 'Cause', PREVENTION: 'Prevention', CONDITION: 'Condition', PURPOSE: 'Purpose' };

/** As many chains as can be read on one screen, and the most that one request may cost. */
export const CHAINS = { step: 6, most: 48 };

const SEEKS_CAUSES = /^(?:why|what (?:caused|causes|led to|(?:were|was|are|is) the causes?)|(?:the )?causes? of)\b/i;

/** What a URL asks. An event's id in it may be an earlier one, so only the ids in answers can be compared. */
export interface Asked {
  about: string | null;
  event: string | null;
  to: string | null;
  way: keyof typeof WAYS;
  depth: number;
  chains: number;
  scope: { where: LinkFilter; collection: string | null };
  /** Each adds some more of an event's causes or effects. */
  openings: { side: Side; id: string }[];
  selectedEvent: string | null;
  selectedLink: { cause: string; effect: string; kind: RelationKind } | null;
}

/** What belongs to one answer, and is dropped when another question is asked. */
export const AFRESH: Params = { open: null, select: null, link: null, chains: null };

export function askedIn(params: URLSearchParams): Asked {
  const text = (name: string): string | null => params.get(name)?.trim() || null;
  const number = (name: string): number | undefined => Math.trunc(Number(params.get(name))) || undefined;
  const event = text('event');
  const about = event === null ? text('about') : null;
  const way = keyOf(WAYS, text('way')) ?? (event ? 'both' : SEEKS_CAUSES.test(about ?? '') ? 'causes' : 'effects');
  const [stance, kind] = [keyOf(STANCES, text('stance')), keyOf(KINDS, text('kind'))];
  const [cause, effect, selected] = text('link')?.split('~') ?? [];
  const selectedKind = keyOf(KINDS, selected);
  return {
    about,
    event,
    to: text('to'),
    way,
    depth: number('depth') ?? { effects: 3, causes: 3, both: 2, paths: 4 }[way],
    chains: Math.min(number('chains') ?? CHAINS.step, CHAINS.most),
    scope: {
      collection: params.get('collection'),
      where: {
        kinds: kind ? [kind] : Object.values(RelationKind),
        stances: stance ? STANCES[stance].stances : Object.values(Stance),
        minSources: number('sources'),
      },
    },
    openings: params.getAll('open').flatMap((opening) => {
      const [side, id] = opening.split('~');
      return id && (side === 'causes' || side === 'effects') ? { side, id } : [];
    }),
    selectedEvent: text('select'),
    selectedLink: cause && effect && selectedKind ? { cause, effect, kind: selectedKind } : null,
  };
}

function keyOf<Key extends string>(table: Record<Key, unknown>, value: string | null | undefined): Key | undefined {
  return (Object.keys(table) as Key[]).find((key) => key === value);
}

export function linkKey(link: { cause: { id: string }; effect: { id: string }; kind: RelationKind }): string {
  return `${link.cause.id}~${link.effect.id}~${link.kind}`;
}
