import type { Modality } from '../../graph/portfolioVocabulary';
import type { ElementKind, ElementStatus, LineClass, PartKind, SentenceKind } from '../../graph/vocabulary';
import type { Range } from '../../ingest/text/Range';
import type { TermStatus } from '../portfolio/status';
import type { Basis } from '../rarity/basisOf';
import type { Explanation, UsualWording } from '../rarity/explain';
import type { SlipKind } from './slips/Slip';

/** A range of the draft, with the clause that it is in. */
export interface Passage {
  start: number;
  end: number;
  text: string;
  page: number | null;
  citation: string | null;
  heading: string | null;
}

/** All that a review finds, as plain data. Of other contracts it holds only wording with their names taken out. */
export interface Review {
  source: string;
  title: string | null;
  contractType: string | null;
  isAmendment: boolean;
  warnings: string[];
  basis: Basis;
  elements: (Passage & { kind: ElementKind; value: string | null; status: ElementStatus; role: string | null })[];
  /** Its term, renewal, notice period and cap on liability. */
  limits: Review['elements'];
  /** As of the day of the review, and as amended where the contract is stored. */
  dates: { asOf: string; status: TermStatus; nextExpiry: string | null; nextNoticeDay: string | null };
  keyObligations: (Passage & { subject: string; modality: Modality; summary: string; deadline: string | null })[];
  rarestClauses: (Passage & Explanation & { isRare: boolean; usual: Omit<UsualWording, 'sentence'> | null })[];
  deviations: (Passage & {
    kind: string;
    usual: string;
    summary: string;
    spread: { value: string; contractCount: number }[];
  })[];
  missingClauses: { topic: string; peerShare: number; peerCount: number; example: string | null }[];
  slips: (Passage & { kind: SlipKind; message: string })[];
  answers: { question: string; hits: (Passage & { score: number })[] }[];
  sentences: (Passage & { kind: SentenceKind | null; likelihood: number | null; rarity: number | null })[];
  /** Its paragraphs, each with how many clauses deep it lies. */
  lines: { start: number; end: number; class: LineClass; page: number | null; depth: number }[];
  parts: (Range & { kind: PartKind; number: string | null; heading: string | null })[];
  clauses: (Range & { number: string | null; citation: string | null; heading: string | null })[];
  definitions: (Range & { term: string; uses: Range[] })[];
  crossReferences: (Range & { target: Range | null })[];
  text: string;
}
