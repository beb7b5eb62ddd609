import type { Point } from '@dagrejs/dagre';
import type { Edge, Node } from '@xyflow/react';
import sortBy from 'lodash/sortBy';
import { layOut, type Layout, type Shape } from './layOut';

export type EventNode = Node<{ lines: number }>;
export type LinkEdge = Edge<{ path: string; label: Point }>;

/** Nodes and edges hold only their places, in the order of reading, which is that of the Tab key. */
export function flowOf(shape: Shape): { layout: Layout; nodes: EventNode[]; edges: LinkEdge[] } {
  const layout = layOut(shape);
  const { width, height, lines } = layout.card;
  const nodes = shape.events.map((id): EventNode => {
    const { x, y } = layout.places.get(id)!;
    const position = { x: x - width / 2, y: y - height / 2 };
    return { id, type: 'event', position, data: { lines }, ariaRole: 'group', width, height };
  });
  const edges = shape.links.map(({ key, from, to }): LinkEdge => {
    const data = { path: layout.paths.get(key)!, label: layout.places.get(key)! };
    return { id: key, type: 'link', source: from, target: to, data, domAttributes: { 'aria-hidden': true } };
  });
  return {
    layout,
    nodes: sortBy(nodes, 'position.x', 'position.y'),
    edges: sortBy(edges, 'data.label.x', 'data.label.y'),
  };
}
