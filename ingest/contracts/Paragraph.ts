import { LineClass as C } from '../../graph/vocabulary';
import type { Sentence } from '../text/sentences';
import type { ClassifiedLine } from './lines/classifyLines';

/** A whole paragraph, heading or list item of a contract, with white space in place of any page furniture. */
export interface Paragraph extends ClassifiedLine {
  sentences: Sentence[];
}

/** Operative text: what binds the parties, and is scored. */
export function isOperative(line: { class: C }): boolean {
  return line.class === C.CLAUSE_TEXT || line.class === C.DEFINITION || line.class === C.SCHEDULE_TEXT;
}

/** Running text, operative or not, in which terms are used and clauses cited. */
export function isRunningText(line: { class: C }): boolean {
  return isOperative(line) || [C.PARTY, C.RECITAL, C.OPERATIVE_OPENING, C.SCHEDULE_ITEM].includes(line.class);
}
