import type { ReactNode } from 'react';
import type { Question } from '../api/ask';
import type { UndoableFragment } from '../api/operations';
import type { Sheet } from '../parts/save';

export interface OfParty {
  id: string;
  collection: string | null;
  onCorrected: (made: UndoableFragment) => void;
}

/** Each tab is a hook, so that the head and the tabs stay, and keep the focus, when another is chosen. */
export interface Tab {
  question: Question;
  sheet: () => Promise<Sheet>;
  body: ReactNode;
}
