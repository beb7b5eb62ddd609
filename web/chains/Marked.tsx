import type { ReactNode } from 'react';
import type { ClaimFragment } from '../api/operations';
import './marked.css';

export interface Mark {
  start: number;
  end: number;
  role: 'cause' | 'effect' | 'signal' | 'mention' | 'passage';
  /** Shown before its words, so that its colour is not the only sign. */
  tag?: string;
}

/** The number tells one relation's marks from another's in a whole report. */
export function marksOf({ cause, effect, signals }: ClaimFragment, number?: number): Mark[] {
  const suffix = number === undefined ? '' : ` ${number}`;
  return [
    { ...cause, role: 'cause', tag: `cause${suffix}` },
    { ...effect, role: 'effect', tag: `effect${suffix}` },
    ...signals.map((signal): Mark => ({ ...signal, role: 'signal' })),
  ];
}

/** Some of a document's text, which begins at `start` in it. Marks may overlap, so it is cut at every end of one. */
export function Marked({ text, start, marks }: { text: string; start: number; marks: readonly Mark[] }): ReactNode {
  const inside = marks.flatMap((mark) => [mark.start, mark.end]).filter((at) => at > start && at < start + text.length);
  const cuts = [start, ...new Set(inside)].sort((a, b) => a - b);
  return cuts.map((from, i) => {
    const words = text.slice(from - start, (cuts[i + 1] ?? Infinity) - start);
    const over = marks.filter((mark) => mark.start <= from && from < mark.end);
    const tags = over.flatMap((mark) => (mark.start === from && mark.tag ? mark.tag : []));
    return over.length === 0 ? (
      words
    ) : (
      <mark
        key={from}
        className={over.map(({ role }) => `as-${role}`).join(' ')}
        data-tag={tags.join(', ') || undefined}
      >
        {words}
      </mark>
    );
  });
}
