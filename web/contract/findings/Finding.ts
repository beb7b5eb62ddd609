import type { ReactNode } from 'react';
import type { Range } from '../text/Reading';

interface Look {
  label: string;
  /** The word beside a paragraph that has one. */
  margin?: string;
  /** It is not highlighted until it is asked for. */
  quiet?: boolean;
}

/** The kinds of highlight, from the outermost to the innermost where they overlap. `marks.css` draws each. */
export const KINDS = {
  struck: { label: 'Struck out', margin: 'Struck out' },
  amended: { label: 'Amended', margin: 'Amended' },
  amends: { label: 'Amends another', margin: 'Amends' },
  uncommon: { label: 'Uncommon', quiet: true },
  nearly: { label: 'Among the rarest' },
  rare: { label: 'Rare', margin: 'Rare' },
  answer: { label: 'Answer', margin: 'Answer' },
  obligation: { label: 'Obligation', margin: 'Duty', quiet: true },
  element: { label: 'Key fact' },
  deviation: { label: 'Deviation', margin: 'Deviation' },
  slip: { label: 'Slip', margin: 'Slip' },
  broken: { label: 'Broken reference', margin: 'Broken' },
  term: { label: 'Defined term' },
  reference: { label: 'Cross-reference' },
} satisfies Record<string, Look>;

export type Kind = keyof typeof KINDS;

export const lookOf = (kind: Kind): Look => KINDS[kind];

/** A passage and what there is to say of it. The text, its cards, the lists and the export are all made from these. */
export interface Finding extends Range {
  kind: Kind;
  label: string;
  note?: string;
  /** Shown below the note, and not exported. */
  more?: ReactNode;
  /** The passage that it points to: a term's definition, or a cited clause. */
  target?: Range;
  /** The heading that it is listed and exported under. Without one, it is only highlighted. */
  list?: string;
}

export const LISTS = {
  rare: 'Rarest clauses',
  deviations: 'Deviations from usual wording',
  slips: 'Drafting slips',
  amendments: 'Amendments',
  obligations: 'Key obligations',
};
