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
const WIDEST_LABEL = 220;
const LOOP_HEIGHT = 42;
const LOOP_WIDTH = 44;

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

/** Where the line from the middle of a box to a point leaves the box. */
function edgeOf({ x, y, width, height }: Rect, towards: Point): Point {
  const [across, down] = [towards.x - x - width / 2, towards.y - y - height / 2];
  const share = Math.min(Math.abs(width / 2 / across), Math.abs(height / 2 / down), 1);
  return { x: x + width / 2 + across * share, y: y + height / 2 + down * share };
}

/** A transition that enters the state that it leaves. `place` counts those of one state. */
function loopOver({ x, y, width }: Rect, place: number, labelWidth: number): Pick<Arrow, 'path' | 'label'> {
  const [middle, top] = [x + width / 2, y - LOOP_HEIGHT * (place + 1) + LABEL_HEIGHT / 2];
  const half = LOOP_WIDTH / 2;
  return {
    path: `M${middle - half} ${y}V${top}H${middle + half}V${y}`,
    label: rectAround({ x: middle, y: top, width: labelWidth, height: LABEL_HEIGHT }),
  };
}

export function layOutChart(
  { states, transitions }: Chart,
  labelOf: (transition: Transition) => string,
  rankdir: 'LR' | 'TB',
): Diagram {
  // dagre keys plain objects by these, where an id such as `constructor` would go wrong.
  const keyOf = (state: string): string => `state ${state}`;
  const widthOf = (transition: Transition): number =>
    Math.min(WIDEST_LABEL, labelOf(transition).length * LETTER_WIDTH + LABEL_EXTRA);
  const loopsAt = (state: string): Transition[] =>
    transitions.filter(({ from, to }) => to === state && from.includes(state));
  const layout = new dagre.graphlib.Graph({ multigraph: true });
  layout.setGraph({ rankdir, ranksep: 64, nodesep: 40, edgesep: 24, marginx: 8, marginy: 8 });
  const shown = transitions.some(({ isFromAny }) => isFromAny) ? [...states, ANY_STATE] : states;
  for (const state of shown) {
    const loops = loopsAt(state);
    layout.setNode(keyOf(state), {
      width: Math.max(BOX.width, ...loops.map(widthOf)),
      height: BOX.height + loops.length * LOOP_HEIGHT,
    });
  }
  const edges = transitions.flatMap((transition) =>
    (transition.isFromAny ? [ANY_STATE] : transition.from)
      .filter((from) => from !== transition.to)
      .map((from) => ({
        transition,
        from,
        edge: { v: keyOf(from), w: keyOf(transition.to), name: `${transition.id} ${from}` },
      })),
  );
  for (const { transition, edge } of edges)
    layout.setEdge(edge, { width: widthOf(transition), height: LABEL_HEIGHT, labelpos: 'c' });
  dagre.layout(layout);

  // A box is at the bottom of the room that it shares with its loops.
  const boxOf = (state: string): Rect => {
    const { x = 0, y = 0, height } = layout.node(keyOf(state));
    return rectAround({ ...BOX, x, y: y + (height - BOX.height) / 2 });
  };
  const arrows = edges.map(({ transition, from, edge }): Arrow => {
    const laid = layout.edge(edge);
    const bends = laid.points?.slice(1, -1) ?? [];
    const ends = [
      edgeOf(boxOf(from), bends[0] ?? rectAround(laid)),
      edgeOf(boxOf(transition.to), bends.at(-1) ?? rectAround(laid)),
    ] as const;
    return { key: edge.name, transition, path: smoothPath([ends[0], ...bends, ends[1]]), label: rectAround(laid) };
  });
  const loops = states.flatMap((state) =>
    loopsAt(state).map(
      (transition, place): Arrow => ({
        key: `${transition.id} ${state}`,
        transition,
        ...loopOver(boxOf(state), place, widthOf(transition)),
      }),
    ),
  );
  const { width = 0, height = 0 } = layout.graph();
  return { width, height, boxes: new Map(shown.map((state) => [state, boxOf(state)])), arrows: [...arrows, ...loops] };
}
