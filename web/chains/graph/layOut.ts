import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';

/** `gap` is the room that lines have to bend in, between two columns. */
const CARDS = {
  narrow: { width: 164, height: 78, lines: 3, gap: 44 },
  wide: { width: 222, height: 60, lines: 2, gap: 76 },
};
/** A pane is about this many times as wide as it is high. */
const PANE_SHAPE = 2.2;
const ARROWHEAD = 9;

/** All that a layout depends on. */
export interface Shape {
  events: string[];
  links: { key: string; from: string; to: string; words: number }[];
}

export interface Layout {
  width: number;
  height: number;
  card: typeof CARDS.narrow;
  /** The middle of each event's card and of each link's label. */
  places: Map<string, Point>;
  /** Each link's line, as an SVG path. */
  paths: Map<string, string>;
}

/** Narrow cards suit a long chain, and low ones a hub. It takes those that can be drawn larger. */
export function layOut(shape: Shape): Layout {
  const extentOf = ({ width, height }: Layout): number => Math.max(width, PANE_SHAPE * height);
  const narrow = layOutWith(CARDS.narrow, shape);
  if (extentOf(narrow) === narrow.width) return narrow;
  const wide = layOutWith(CARDS.wide, shape);
  return extentOf(wide) < extentOf(narrow) ? wide : narrow;
}

/** Left to right. In a cycle, one link runs backwards. */
function layOutWith(card: Layout['card'], { events, links }: Shape): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', ranksep: card.gap, nodesep: 17, edgesep: 10, acyclicer: 'greedy' });
  for (const id of events) graph.setNode(id, { ...card });
  for (const { key, from, to, words } of links)
    graph.setEdge(from, to, { width: words > 0 ? 62 : 16, height: 20 + 13 * words, labelpos: 'c' }, key);
  layout(graph);
  const places = new Map(events.map((id) => [id, graph.node(id) as Point]));
  const labels = graph.edges().map((edge) => graph.edge(edge));
  // A line runs level through a column of labels, so that those of a fan do not cross each other's.
  const across = (point: Point, way: number): Point[] => {
    const half = Math.max(0, ...labels.flatMap(({ x, width }) => (x === point.x ? width! / 2 - 4 : [])));
    return [-way, way].map((sign) => ({ x: point.x + sign * half, y: point.y }));
  };
  const paths = new Map<string, string>();
  for (const { key, from, to } of links) {
    const { x, y, points } = graph.edge(from, to, key);
    const [cause, effect] = [places.get(from)!, places.get(to)!];
    const side = (Math.sign(effect.x - cause.x) * card.width) / 2;
    // A backward link meets its cards off centre, on the side of its label, clear of those that go forwards.
    const levelAt = (end: Point): number => end.y + (side < 0 ? (y! < end.y ? -1 : 1) * (card.height / 4) : 0);
    places.set(key, { x: x!, y: y! });
    paths.set(
      key,
      through([
        { x: cause.x + side, y: levelAt(cause) },
        ...points!.slice(1, -1).flatMap((point) => across(point, Math.sign(side))),
        { x: effect.x - side - Math.sign(side) * ARROWHEAD, y: levelAt(effect) },
        { x: effect.x - side, y: levelAt(effect) },
      ]),
    );
  }
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, card, places, paths };
}

/** A curve that is level at each point. */
function through(points: Point[]): string {
  const steps = points.map(({ x, y }, i) => {
    const last = points[i - 1];
    return last ? `C${(last.x + x) / 2},${last.y} ${(last.x + x) / 2},${y} ${x},${y}` : `M${x},${y}`;
  });
  return steps.join(' ');
}
