import {
  EventDetailsDocument,
  LinkEvidenceDocument,
  type EventDetailsQuery,
  type LinkEvidenceQuery,
} from '../api/operations';
import { useAnswer, type Answer } from '../api/useAnswer';
import type { Asked } from './Asked';

export interface Selection {
  details: Answer<EventDetailsQuery>;
  evidence: Answer<LinkEvidenceQuery>;
}

/** The selected event or link. It is asked for beside the chains, not after them. */
export function useSelection({ selectedEvent, selectedLink, scope }: Asked): Selection {
  const { kind, ...ends } = selectedLink ?? { cause: '', effect: '' };
  const between = { ...ends, ...scope, where: { ...scope.where, kinds: kind && [kind] } };
  return {
    details: useAnswer(EventDetailsDocument, { id: selectedEvent!, ...scope }, { enabled: !!selectedEvent }),
    evidence: useAnswer(LinkEvidenceDocument, between, { enabled: !!selectedLink }),
  };
}
