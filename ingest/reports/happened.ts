import { RelationKind, Stance } from '../../graph/vocabulary';
import type { FoundRelation } from './causalRelations';
import { wordsAt } from './ReadSentence';
import { isForecast, LOOKS_AHEAD } from './wording';

const OFFSETS = /offset|outweigh|counter|limit|temper|mitigat|cushion|curb|pared?\b/i;

/** Whether a relation tells of one of its ends as a fact. A goal, a condition, a forecast or what was averted is not. */
export function tellsAsFact(relation: FoundRelation, end: 'cause' | 'effect'): boolean {
  const { kind, stance, sentence, signals, cause, effect } = relation;
  if (kind === RelationKind.CONDITION || (kind === RelationKind.PURPOSE && end === 'cause')) return false;
  const signal = signals.map((each) => wordsAt(sentence, each)).join(' ');
  if (kind === RelationKind.PREVENTION && end === 'effect' && !OFFSETS.test(signal)) return false;
  const own = wordsAt(relation[end].sentence, relation[end]);
  if (stance === Stance.STATED) return !isForecast(own);
  if (end === 'cause') return !LOOKS_AHEAD.test(own) && !/^(?:any|a (?:further|possible|prolonged))\b/i.test(own);
  // The verb that makes a forecast of it may stand before it, or between it and its cause.
  const start = Math.max(sentence.start, Math.min(effect.start - 30, cause.end));
  return !LOOKS_AHEAD.test(`${own} ${wordsAt(sentence, { start, end: Math.max(effect.end, cause.start) })}`);
}
