import debounce from 'lodash/debounce';
import { useEffect, useMemo, useState, type DOMAttributes, type KeyboardEvent } from 'react';
import { offsetInView } from './offsetInView';

/** A highlighted piece of the text. One that is only hovered over lasts until the pointer leaves. */
export interface Pointed {
  piece: HTMLElement;
  hovered: boolean;
}

interface Pointing {
  pointed: Pointed | null;
  close: () => void;
  /** For the text's pane. One set of handlers serves all its highlights. */
  onText: DOMAttributes<HTMLElement>;
  onCard: DOMAttributes<HTMLElement>;
}

const HOVER_MS = 200;
const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

const pieceAt = (target: EventTarget): HTMLElement | null => (target as Element).closest('[data-piece]');

export function usePointedPiece(): Pointing {
  const [pointed, setPointed] = useState<Pointed | null>(null);
  const hover = useMemo(
    () =>
      debounce(
        (piece: HTMLElement | null) =>
          setPointed((was) => (was?.hovered === false ? was : piece && { piece, hovered: true })),
        HOVER_MS,
      ),
    [],
  );
  useEffect(() => () => hover.cancel(), [hover]);
  function hold(piece: HTMLElement | null): void {
    hover.cancel();
    setPointed(piece && { piece, hovered: false });
  }
  return {
    pointed,
    close: () => hold(null),
    onCard: { onMouseEnter: () => hover.cancel(), onMouseLeave: () => hover(null) },
    onText: {
      onMouseOver: ({ target, buttons }) => hover(buttons === 0 ? pieceAt(target) : null),
      onMouseLeave: () => hover(null),
      onClick: ({ target }) =>
        hold(getSelection()?.isCollapsed && !(target as Element).closest('a') ? pieceAt(target) : null),
      onKeyDown(event) {
        if (event.key === 'Enter') pieceAt(event.target)?.querySelector('a')?.click();
        const step = STEPS[event.key];
        if (!step || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        const next = nextStop(event, step);
        next?.focus();
        if (next) hold(next);
      },
    },
  };
}

/** From the highlight that has the focus, or if that has been scrolled away, from what is being read. */
function nextStop({ currentTarget: pane, target }: KeyboardEvent<HTMLElement>, step: number): HTMLElement | undefined {
  const stops = [...pane.querySelectorAll<HTMLElement>('[data-piece][tabindex]')];
  const [own, seen] = [(target as Element).getBoundingClientRect(), pane.getBoundingClientRect()];
  const focused = stops.indexOf(pieceAt(target)!);
  if (focused >= 0 && own.bottom > seen.top && own.top < seen.bottom) return stops[focused + step];
  const offset = offsetInView(pane);
  return step > 0
    ? stops.find((stop) => Number(stop.dataset.piece) >= offset && stop.getBoundingClientRect().top > seen.top)
    : stops.findLast(({ dataset }) => Number(dataset.piece) < offset);
}
