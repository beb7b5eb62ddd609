import { autoUpdate, flip, hide, inline, offset, shift, size, useDismiss, useFloating } from '@floating-ui/react';
import { useLayoutEffect, useState, type DOMAttributes, type ReactNode } from 'react';
import { holds, type Range } from './Reading';

interface Props extends DOMAttributes<HTMLElement> {
  anchor: HTMLElement;
  /** The words that it is about, and so must not cover. */
  about: Range;
  onClose: () => void;
}

const EDGE = { padding: 12 };
const PLACING = [
  offset(4),
  inline(),
  flip(EDGE),
  shift(EDGE),
  size({
    ...EDGE,
    apply: ({ availableHeight, elements }) => elements.floating.style.setProperty('--room', `${availableHeight}px`),
  }),
  hide(),
];

/** Floats beside some words, until Escape or a click elsewhere. */
export function Card({ anchor, about: { start, end }, onClose, ...rest }: Props): ReactNode {
  const [card, setCard] = useState<HTMLElement | null>(null);
  const { refs, floatingStyles, middlewareData, context } = useFloating({
    open: true,
    onOpenChange() {
      if (card?.contains(document.activeElement)) anchor.focus();
      onClose();
    },
    elements: { reference: anchor, floating: card },
    placement: 'bottom-start',
    strategy: 'fixed',
    middleware: PLACING,
    whileElementsMounted: autoUpdate,
  });
  useDismiss(context);
  useLayoutEffect(() => {
    const rects = (): DOMRect[] =>
      [...(anchor.parentElement?.querySelectorAll<HTMLElement>('[data-piece]') ?? [])]
        .filter(({ dataset }) => holds({ start, end }, Number(dataset.piece)))
        .flatMap((piece) => [...piece.getClientRects()]);
    refs.setPositionReference({
      contextElement: anchor,
      getClientRects: rects,
      getBoundingClientRect: () => anchor.getBoundingClientRect(),
    });
  }, [refs, anchor, start, end]);
  return (
    <div
      ref={setCard}
      className="text-card panel stack"
      role="dialog"
      aria-label="About these words"
      style={{ ...floatingStyles, visibility: middlewareData.hide?.referenceHidden ? 'hidden' : undefined }}
      {...rest}
    />
  );
}
