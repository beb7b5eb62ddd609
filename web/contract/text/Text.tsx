import minBy from 'lodash/minBy';
import { useDeferredValue, useLayoutEffect, type ReactNode, type RefObject } from 'react';
import type { Finding } from '../findings/Finding';
import { Note } from '../findings/Note';
import { Blocks } from './Blocks';
import { Card } from './Card';
import { holds, type Range, type Reading } from './Reading';
import { usePointedPiece } from './usePointedPiece';
import './marks.css';
import './text.css';

interface Props {
  ref: RefObject<HTMLDivElement | null>;
  reading: Reading;
  findings: Finding[];
  at: Range | undefined;
  /** Keeps the document's own line breaks and spacing. */
  asTyped: boolean;
}

const NONE: Finding[] = [];

export function Text({ ref, reading, findings, at, asTyped }: Props): ReactNode {
  const { pointed, close, onText, onCard } = usePointedPiece();
  // The words are painted first, and their highlights when there is time.
  const drawn = useDeferredValue(findings, NONE);
  useLayoutEffect(
    () => void ref.current?.querySelector('.passage')?.scrollIntoView({ block: 'start' }),
    [ref, at, asTyped],
  );

  // Reading with the pointer on a long highlight must not raise a card, so only what points elsewhere answers to it.
  const here = pointed
    ? findings.filter((each) => holds(each, Number(pointed.piece.dataset.piece)) && (!pointed.hovered || each.target))
    : [];
  return (
    <>
      <div
        ref={ref}
        className={`contract-text ${asTyped ? 'as-typed' : ''}`}
        role="region"
        aria-label="The contract's text"
        aria-describedby="text-keys"
        aria-busy={drawn !== findings}
        tabIndex={0}
        {...onText}
      >
        <Blocks reading={reading} findings={drawn} at={at} />
      </div>
      <div aria-live="polite">
        {pointed?.piece.isConnected && here.length > 0 && (
          <Card
            anchor={pointed.piece}
            about={minBy(here, ({ start, end }) => end - start)!}
            onClose={close}
            {...onCard}
          >
            {here.map((finding, i) => (
              <Note key={i} reading={reading} of={finding} onLeave={close} />
            ))}
          </Card>
        )}
      </div>
    </>
  );
}
