import { createContext, use } from 'react';
import type { CardFragment, ChainFragment, LinkFragment, UndoableFragment } from '../api/operations';
import type { Asked, Side } from './Asked';
import type { Found } from './useChains';

export type Join = ChainFragment['joins'][number];

/** Under this, the chance that two phrases mean one thing is little better than even. */
export const SURE_JOIN = 0.6;

/** What the graph, the timeline and the panels share. */
export interface Exploring {
  asked: Asked;
  found: Found;
  /** What is drawn: all that was found, and whatever is selected. */
  events: CardFragment[];
  links: LinkFragment[];
  joins: Join[];
  /** An event's id or a link's key. */
  selected: string | undefined;
  selectEvent: (event: { id: string }) => void;
  selectLink: (link: LinkFragment) => void;
  open: (side: Side, id: string) => void;
  close: (side: Side, id: string) => void;
  onCorrected: (made: UndoableFragment) => void;
}

export const ExploringContext = createContext<Exploring | null>(null);

export function useExploring(): Exploring {
  return use(ExploringContext)!;
}
