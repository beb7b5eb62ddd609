import { memo, type ReactNode } from 'react';
import { KINDS, lookOf, type Finding, type Kind } from '../findings/Finding';
import { Jump } from './Jump';
import type { Paragraph } from './paragraphsOf';
import { piecesOf, type Piece } from './piecesOf';
import { holds, type Range } from './Reading';

interface Props {
  text: string;
  paragraph: Paragraph;
  findings: Finding[];
  /** The passage that the URL names, if it reaches into this paragraph. */
  at: Range | undefined;
}

type Mark = Finding | (Range & { kind: 'at' });

const INNERMOST_FIRST = Object.keys(KINDS).reverse() as Kind[];
const DEEPEST = 5;

/** Its labels are attributes that the style sheet draws, so that its text is the contract's and nothing more. */
function Marked({ text, paragraph, findings, at }: Props): ReactNode {
  const marks: Mark[] = at ? [...findings, { ...at, kind: 'at' }] : findings;
  const starting = findings.filter(({ start }) => holds(paragraph, start));
  const margin = new Set(starting.flatMap(({ kind }) => lookOf(kind).margin ?? []));
  return (
    <p
      data-start={paragraph.start}
      data-at={at && ''}
      data-class={paragraph.class}
      data-depth={Math.min(paragraph.depth, DEEPEST)}
      data-page={paragraph.page ?? undefined}
      data-margin={margin.size > 0 ? [...margin].join('\n') : undefined}
    >
      {piecesOf(paragraph, marks).map((piece) => drawn(text, piece))}
    </p>
  );
}

/** An element for each kind, because one element can have only one underline. */
function drawn(text: string, { start, end, marks }: Piece<Mark>): ReactNode {
  let words: ReactNode = text.slice(start, end);
  if (marks.length === 0) return words;
  for (const kind of INNERMOST_FIRST) {
    const mark = marks.find((each): each is Finding => each.kind === kind);
    if (!mark) continue;
    if (kind === 'reference')
      words = (
        <Jump to={mark.target!} data-from={`${mark.start}-${mark.end}`} tabIndex={-1}>
          {words}
        </Jump>
      );
    else if (kind === 'term') words = <span data-kind={kind}>{words}</span>;
    else words = <mark data-kind={kind}>{words}</mark>;
  }
  const isStop = marks.some((mark) => mark.kind !== 'at' && mark.start === start);
  const isAt = marks.some(({ kind }) => kind === 'at');
  return (
    <span key={start} data-piece={start} className={isAt ? 'passage' : undefined} tabIndex={isStop ? -1 : undefined}>
      {words}
    </span>
  );
}

const drawnAlike = (a: Finding, b: Finding): boolean => a.kind === b.kind && a.start === b.start && a.end === b.end;

export const MarkedParagraph = memo(
  Marked,
  (a, b) =>
    a.paragraph === b.paragraph &&
    a.at === b.at &&
    a.findings.length === b.findings.length &&
    a.findings.every((each, i) => drawnAlike(each, b.findings[i]!)),
);
