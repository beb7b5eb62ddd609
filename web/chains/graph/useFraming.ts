import { useReactFlow } from '@xyflow/react';
import clamp from 'lodash/clamp';
import { useEffect, useRef, useState, type RefObject } from 'react';
import type { Layout } from './layOut';

const MARGIN = 20;
/** Below the least, a card cannot be read, so a large graph is shown in part. */
const ZOOM = { least: 0.75, most: 1.1 };

/**
 * Shows as much of each new layout as can be read, around the event or link that matters most.
 * `reveal` brings one into view.
 */
export function useFraming(
  pane: RefObject<HTMLElement | null>,
  layout: Layout,
  subject: string | undefined,
  ready: boolean,
): { reveal: (id: string) => void; overflows: boolean } {
  const flow = useReactFlow();
  const framed = useRef<Layout>(null);
  const [overflows, setOverflows] = useState(false);
  function frame(id: string | undefined, zoomed?: number): void {
    const { clientWidth: width, clientHeight: height } = pane.current!;
    const fitting = Math.min((width - 2 * MARGIN) / layout.width, (height - 2 * MARGIN) / layout.height);
    setOverflows(layout.width * ZOOM.least > width || layout.height * ZOOM.least > height);
    const zoom = zoomed ?? clamp(fitting, ZOOM.least, ZOOM.most);
    const { x, y } = layout.places.get(id ?? '') ?? { x: 0, y: 0 };
    const offset = (room: number, size: number, at: number): number =>
      size * zoom <= room ? (room - size * zoom) / 2 : clamp(room / 2 - at * zoom, room - size * zoom - MARGIN, MARGIN);
    void flow.setViewport({ x: offset(width, layout.width, x), y: offset(height, layout.height, y), zoom });
  }
  function reveal(id: string): void {
    const place = layout.places.get(id);
    if (!place || !ready) return;
    const { x, y, zoom } = flow.getViewport();
    const fits = (at: number, size: number, room: number): boolean =>
      Math.abs(at - room / 2) <= (room - size * zoom) / 2;
    const { clientWidth, clientHeight } = pane.current!;
    if (
      !fits(x + place.x * zoom, layout.card.width, clientWidth) ||
      !fits(y + place.y * zoom, layout.card.height, clientHeight)
    )
      frame(id, zoom);
  }
  const revealed = useRef<string>(undefined);
  useEffect(() => {
    if (!ready) return;
    if (framed.current !== layout) frame(subject);
    else if (subject !== undefined && subject !== revealed.current) reveal(subject);
    [framed.current, revealed.current] = [layout, subject];
  });
  return { reveal, overflows };
}
