import { DocumentKind, ElementKind, JobStatus, SentenceKind } from '../graph/vocabulary';
import { Direction } from '../questions/chains/links';
import { registerEnum } from './registerEnum';

registerEnum('DocumentKind', DocumentKind, 'How a document is read.', {
  CONTRACT: 'For clauses, elements and rarity.',
  REPORT: 'For causes, effects and events.',
});
registerEnum('SentenceKind', SentenceKind, "A sentence's part in its contract.", {
  TEMPLATED: 'It holds an element, such as a party or a date.',
  BOILERPLATE: 'It is usual for its contract type.',
  RARE: "Its likelihood is below its type's knee.",
});
registerEnum('ElementKind', ElementKind, 'What an element states.', {
  TITLE: "The contract's own name.",
  PARTY: 'A person or organisation that makes the contract.',
  AGREEMENT_DATE: 'When it was made.',
  EFFECTIVE_DATE: 'When it takes effect.',
  TERMINATION_DATE: 'When its first term ends.',
  GOVERNING_LAW: 'Whose law governs it.',
});
registerEnum('Direction', Direction, 'Which way to follow causal links.', {
  EFFECTS: 'What followed.',
  CAUSES: 'What led to it.',
});
registerEnum('JobStatus', JobStatus, 'How far a job has come.', {
  QUEUED: 'Stored, and waiting its turn.',
  RUNNING: 'Being carried out.',
  DONE: 'Finished, with scores and events current. Single documents may be among its failures.',
  FAILED: 'Stopped by the fault in its error. Submit it again.',
});

export { Direction, DocumentKind, ElementKind, JobStatus, SentenceKind };
