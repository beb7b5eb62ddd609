import type { ReactNode } from 'react';
import { ELEMENTS } from '../../../common/elementLabels';
import { RARE } from '../../../common/rareListing';
import type { DraftReviewQuery, ElementKind } from '../../api/operations';
import { Differences } from '../../parts/Differences';
import type { Range, Wording } from '../text/Reading';
import { KINDS, LISTS, type Finding } from './Finding';

type Review = DraftReviewQuery['review'];

const rangeOf = ({ start, end }: Range): Range => ({ start, end });

export function fromWording({ definitions, crossReferences }: Wording): Finding[] {
  return [
    ...definitions.flatMap((target) =>
      target.uses.map((use): Finding => ({ ...use, kind: 'term', label: target.term, target })),
    ),
    ...crossReferences.flatMap(({ target, ...range }): Finding[] =>
      target ? [{ ...range, kind: 'reference', label: 'Cross-reference', target }] : [],
    ),
  ];
}

export function fromRarest(clause: Review['rarestClauses'][number], verdict?: ReactNode): Finding {
  const { isRare, rarity, summary, usual } = clause;
  const kind = isRare ? 'rare' : 'nearly';
  return {
    ...rangeOf(clause),
    kind,
    label: `${KINDS[kind].label} · ${rarity.toFixed(2)}`,
    note: summary,
    list: LISTS.rare,
    more: (
      <>
        {usual && (
          <details>
            <summary>Nearest usual wording</summary>
            <Differences of={usual.differences} />
          </details>
        )}
        {verdict}
      </>
    ),
  };
}

/** The sentences of the kind RARE that are not among those `listed` with their reasons. */
export function fromSentences(sentences: Review['sentences'], listed: readonly Range[]): Finding[] {
  const starts = new Set(listed.map(({ start }) => start));
  return sentences
    .filter(({ kind, start }) => kind === 'RARE' && !starts.has(start))
    .map(({ start, end, rarity }) => {
      const kind = (rarity ?? 0) >= RARE ? 'rare' : 'uncommon';
      const label = `${KINDS[kind].label} · ${(rarity ?? 0).toFixed(2)}`;
      return { start, end, kind, label, note: 'Few of its peers say anything like it.' };
    });
}

export function fromDeviation({ kind, usual, summary, ...range }: Review['deviations'][number]): Finding {
  const note = `Most have “${usual}”. ${summary}`;
  return { ...rangeOf(range), kind: 'deviation', label: `Deviation · ${kind}`, note, list: LISTS.deviations };
}

export function fromSlip({ kind, message, ...range }: Review['slips'][number]): Finding {
  const isBroken = kind === 'DEAD_REFERENCE';
  const label = isBroken ? 'Broken reference' : 'Drafting slip';
  return { ...range, kind: isBroken ? 'broken' : 'slip', label, note: message, list: LISTS.slips };
}

export function fromElement(element: Range & { kind: ElementKind; inWords: string }, more?: ReactNode): Finding {
  const label = element.kind === 'PARTY' ? 'Party' : ELEMENTS[element.kind];
  return { ...rangeOf(element), kind: 'element', label, note: element.inWords, more };
}

export function fromObligation({ subject, deadline, ...range }: Review['keyObligations'][number]): Finding {
  const note = deadline ? `Due “${deadline}”` : undefined;
  return { ...range, kind: 'obligation', label: `Obligation · ${subject}`, note, list: LISTS.obligations };
}

export function fromAnswer({ question, hits }: Review['answers'][number]): Finding[] {
  return hits.map((hit) => ({
    ...hit,
    kind: 'answer',
    label: 'May answer',
    note: question,
    list: questionList(question),
  }));
}

export const questionList = (question: string): string => `Question: ${question}`;
