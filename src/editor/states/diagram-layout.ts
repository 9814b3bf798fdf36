// Lays a chart out as boxes and arrows.
import dagre from '@dagrejs/dagre';
import type { Rect } from '@xyflow/react';
import type { Chart, Transition } from '../../nodes/states/chart.ts';
import type { Point } from '../../ui/point.ts';
import type { Size } from '../../ui/use-size.ts';

/** Stands for every state. No id has a star. */
export const ANY_STATE = '*';
const BOX: Size = { width: 128, height: 44 };
const LABEL_HEIGHT = 22;
const LETTER_WIDTH = 7;
const LABEL_EXTRA = 34;
const WIDEST_LABEL = 190;

interface Arrow {
  readonly key: string;
  readonly transition: Transition;
  /** An SVG path. */
  readonly path: string;
  readonly label: Rect;
}

interface Diagram extends Size {
  readonly boxes: ReadonlyMap<string, Rect>;
  readonly arrows: readonly Arrow[];
}

/** Rounds each corner off, from the middle of one leg to the middle of the next. */
function smoothPath(points: readonly Point[]): string {
  const steps = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0) return `M${x} ${y}`;
    if (!next) return `L${x} ${y}`;
    return index === points.length - 2
      ? `Q${x} ${y} ${(x + 3 * next.x) / 4} ${(y + 3 * next.y) / 4}`
      : `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return steps.join('');
}

function rectAround({ x = 0, y = 0, width = 0, height = 0 }: Partial<Rect>): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function layOutChart(
  { states, transitions }: Chart,
  labelOf: (transition: Transition) => string,
  rankdir: 'LR' | 'TB',
): Diagram {
  // dagre keys plain objects by these, where an id such as `constructor` would go wrong.
  const keyOf = (state: string): string => `state ${state}`;
  const layout = new dagre.graphlib.Graph({ multigraph: true });
  layout.setGraph({ rankdir, ranksep: 64, nodesep: 40, edgesep: 24, marginx: 8, marginy: 8 });
  const shown = transitions.some(({ isFromAny }) => isFromAny) ? [...states, ANY_STATE] : states;
  for (const state of shown) layout.setNode(keyOf(state), { ...BOX });
  const edges = transitions.flatMap((transition) =>
    (transition.isFromAny ? [ANY_STATE] : transition.from).map((from) => ({
      transition,
      v: keyOf(from),
      w: keyOf(transition.to),
      name: `${transition.id} ${from}`,
    })),
  );
  for (const { transition, v, w, name } of edges) {
    const width = Math.min(WIDEST_LABEL, labelOf(transition).length * LETTER_WIDTH + LABEL_EXTRA);
    layout.setEdge(v, w, { width, height: LABEL_HEIGHT, labelpos: 'c' }, name);
  }
  dagre.layout(layout);
  const { width = 0, height = 0 } = layout.graph();
  return {
    width,
    height,
    boxes: new Map(shown.map((state) => [state, rectAround(layout.node(keyOf(state)))])),
    arrows: edges.map(({ transition, v, w, name }) => {
      const edge = layout.edge({ v, w, name });
      return { key: name, transition, path: smoothPath(edge.points ?? []), label: rectAround(edge) };
    }),
  };
}
