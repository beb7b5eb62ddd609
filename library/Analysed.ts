import type { Modality, Presence } from '../graph/portfolioVocabulary';
import type { ElementKind, ElementStatus, RelationKind, Stance } from '../graph/vocabulary';

/** A range of the analysed text, as `slice` takes it, and its words. */
export interface Passage {
  start: number;
  end: number;
  text: string;
}

export interface AnalysedContract {
  kind: 'contract';
  title: string | null;
  warnings: string[];
  /** Null if it is unknown. */
  contractType: string | null;
  clauses: (Passage & { number: string | null; citation: string | null; heading: string | null })[];
  /** Parties, dates, law, salary, term, renewal, notice period and cap. */
  elements: (Passage & {
    kind: `${ElementKind}`;
    value: string | null;
    status: `${ElementStatus}`;
    role: string | null;
    confidence: number;
  })[];
  /** What it has or may have, with the sentences that show it. What it lacks is not listed. */
  provisions: { name: string; presence: `${Presence}`; confidence: number; evidence: Passage[] }[];
  obligations: (Passage & { subject: string; modality: `${Modality}`; within: string | null; dueOn: string | null })[];
  definitions: (Passage & { term: string })[];
}

export interface AnalysedReport {
  kind: 'report';
  title: string | null;
  warnings: string[];
  publishedOn: string | null;
  relations: {
    cause: Passage & { label: string };
    effect: Passage & { label: string };
    kind: `${RelationKind}`;
    stance: `${Stance}`;
    attributedTo: string | null;
    confidence: number;
    /** The sentence that makes the claim. */
    sentence: Passage;
  }[];
}
