import { Background, MiniMap, ReactFlow, ReactFlowProvider, useReactFlow } from '@xyflow/react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useViewState } from '../../shell/address';
import { linkKey } from '../Asked';
import { useExploring } from '../Exploring';
import { qualifiersOf } from '../linkWords';
import { EventCard } from './EventCard';
import { flowOf } from './flowOf';
import type { Shape } from './layOut';
import { Legend } from './Legend';
import { LinkLine } from './LinkLine';
import { Arrowheads } from './Stroke';
import { useFraming } from './useFraming';
import '@xyflow/react/base.css';
import './graph.css';

const NODE_TYPES = { event: EventCard };
const EDGE_TYPES = { link: LinkLine };

export function Graph(): ReactNode {
  return (
    <ReactFlowProvider>
      <Canvas />
    </ReactFlowProvider>
  );
}

function Canvas(): ReactNode {
  const { events, links, found, selected } = useExploring();
  const [, set] = useViewState();
  const flow = useReactFlow();
  // As text, so that a new answer of the same shape moves nothing.
  const shape = JSON.stringify({
    events: events.map(({ id }) => id),
    links: links.map((link) => ({
      key: linkKey(link),
      from: link.cause.id,
      to: link.effect.id,
      words: qualifiersOf(link).length,
    })),
  } satisfies Shape);
  const { layout, nodes, edges } = useMemo(() => flowOf(JSON.parse(shape) as Shape), [shape]);

  const pane = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState(false);
  // The event whose opener was last pressed matters most, until something else is selected.
  const [pressed, setPressed] = useState<{ id?: string; selected?: string }>({});
  const subject = [
    pressed.selected === selected && pressed.id,
    selected,
    found.openings.at(-1)?.id,
    ...found.origins,
  ].find((id): id is string => !!id && layout.places.has(id));
  const { reveal, overflows } = useFraming(pane, layout, subject, ready);
  return (
    <section className="graph panel" aria-label="Graph">
      <Arrowheads />
      <div
        ref={pane}
        className="graph-pane"
        onClick={({ target }) => setPressed({ id: placeOf(target, '.opener'), selected })}
        onFocus={({ target }) => target.matches(':focus-visible') && reveal(placeOf(target, 'button') ?? '')}
      >
        <ReactFlow
          aria-label="Events and their links"
          nodes={nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          onInit={() => setReady(true)}
          style={{ opacity: ready ? 1 : 0 }}
          minZoom={0.1}
          maxZoom={1.6}
          panOnScroll
          zoomOnDoubleClick={false}
          nodesDraggable={false}
          nodesConnectable={false}
          nodesFocusable={false}
          edgesFocusable={false}
          elementsSelectable={false}
          disableKeyboardA11y
          panActivationKeyCode={null}
          deleteKeyCode={null}
        >
          <Background gap={18} size={1.4} color="#d0d6de" />
          {overflows && (
            <MiniMap pannable position="top-right" style={{ width: 120, height: 90 }} ariaLabel="Map of the graph" />
          )}
        </ReactFlow>
      </div>
      <div className="row graph-foot">
        <Legend />
        {found.openings.length > 0 && <button onClick={() => set({ open: null })}>Collapse all</button>}
        <button aria-label="Zoom out" onClick={() => void flow.zoomOut()}>
          −
        </button>
        <button aria-label="Zoom in" onClick={() => void flow.zoomIn()}>
          +
        </button>
        <button onClick={() => void flow.fitBounds({ x: 0, y: 0, width: layout.width, height: layout.height })}>
          Fit
        </button>
      </div>
    </section>
  );
}

function placeOf(target: EventTarget, control: string): string | undefined {
  return (target as Element).closest(control)?.closest<HTMLElement>('[data-place]')?.dataset.place;
}
