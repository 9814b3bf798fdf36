// A States node, opened as states and arrows.
import type { Rect } from '@xyflow/react';
import { ChevronRight, Flag, Plus } from 'lucide-react';
import { type CSSProperties, type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { titleOf } from '../../graph/edit/brain-edits.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import {
  chartOf,
  cueSocket,
  socketOf,
  stateTitle,
  type Transition,
  transitionTitle,
} from '../../nodes/states/chart.ts';
import { useFocus, useShownBrain } from '../../state/focus.ts';
import type { Point } from '../../ui/point.ts';
import { pointOf } from '../../ui/point.ts';
import { useSize } from '../../ui/use-size.ts';
import { own } from '../../values/json.ts';
import { counted } from '../../values/wording.ts';
import type { NodeView } from '../canvas/brain-view.ts';
import { useBrainView } from '../canvas/use-brain-view.ts';
import { addState, addTransition, choose, closeDiagram, useChosen } from './chart-actions.ts';
import { feederOf, StateFields, TransitionFields } from './chart-fields.tsx';
import { ANY_STATE, layOutChart } from './diagram-layout.ts';
import { stateStyle, useLiveState } from './live-states.ts';

/** A larger diagram scrolls, so that it can still be read. */
const SMALLEST_SCALE = 0.55;
/** In pixels. A press that moves less is a click. */
const LEAST_DRAG = 8;

/** A new arrow, while it is dragged. Its ends are in the window's pixels. */
interface Pull {
  readonly from: string;
  readonly start: Point;
  readonly end: Point;
}

function cueOf(view: NodeView, transition: Transition): string {
  const { id, on } = transition;
  const input = cueSocket(transition);
  const spec = own(definitionOf(view.node)?.inputs, input);
  const unwired = spec?.kind === 'number' ? `${own(view.node.inputs, input) ?? spec.default} s` : '…';
  const least = on === 'after' ? 0 : own(view.node.inputs, socketOf(id, 'after'));
  return `${on} ${feederOf(view, input) ?? unwired}${least ? `, after ${least} s` : ''}`;
}

function placed({ x, y, width, height }: Rect): CSSProperties {
  return { left: x, top: y, width, height };
}

function StateFace({
  node,
  state,
  index,
}: {
  readonly node: string;
  readonly state: string;
  readonly index: number;
}): ReactNode {
  const { isLit, count } = useLiveState(node, state, index);
  return (
    <span className="state-face" style={stateStyle(index)} data-lit={isLit} title={stateTitle(state)}>
      {index === 0 && <Flag aria-label="First" />}
      <span className="ellipsis">{stateTitle(state)}</span>
      {count !== undefined && (
        <span className="state-count" title={counted(count, 'agent')}>
          {count}
        </span>
      )}
    </span>
  );
}

/** Its ends are points of the window, so it is drawn outside the workspace, which has its own origin. */
function PulledArrow({ pull: { start, end } }: { readonly pull: Pull }): ReactNode {
  return createPortal(
    <svg className="pulled-arrow" aria-hidden>
      <path d={`M${start.x} ${start.y}L${end.x} ${end.y}`} markerEnd="url(#state-arrowhead)" />
    </svg>,
    document.body,
  );
}

function Drawing({ view }: { readonly view: NodeView }): ReactNode {
  const chosen = useChosen();
  const { node } = view;
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const [pull, setPull] = useState<Pull>();
  const chart = useMemo(() => chartOf(node.inputs), [node.inputs]);
  const layouts = useMemo(
    () => (['LR', 'TB'] as const).map((way) => layOutChart(chart, (transition) => cueOf(view, transition), way)),
    [chart, view],
  );
  const fitted = layouts.map((layout) => ({
    ...layout,
    fit: Math.min(1, room.width / layout.width, room.height / layout.height),
  }));
  const { width, height, boxes, arrows, fit } = fitted.reduce((best, other) => (other.fit > best.fit ? other : best));

  const grab = (event: PointerEvent, from: string): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    setPull({ from, start: pointOf(event.nativeEvent), end: pointOf(event.nativeEvent) });
  };
  const isPulled = pull !== undefined && Math.hypot(pull.end.x - pull.start.x, pull.end.y - pull.start.y) >= LEAST_DRAG;
  const drop = ({ clientX, clientY }: PointerEvent): void => {
    const to = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-state]')?.dataset.state;
    setPull(undefined);
    if (!pull || !to || to === ANY_STATE) return;
    if (to === pull.from) choose({ state: to });
    else choose({ transition: addTransition(node, pull.from === ANY_STATE ? undefined : pull.from, to) });
  };

  return (
    <div ref={frame} className="diagram-frame">
      <div className="diagram-drawing" style={{ width, height, zoom: Math.max(SMALLEST_SCALE, fit) }}>
        <svg width={width} height={height} aria-hidden>
          <marker
            id="state-arrowhead"
            viewBox="0 0 10 10"
            refX="9"
            refY="5"
            markerWidth="11"
            markerHeight="11"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0 1L10 5L0 9Z" fill="context-stroke" stroke="none" />
          </marker>
          {arrows.map(({ key, transition, path }) => (
            <path
              key={key}
              d={path}
              markerEnd="url(#state-arrowhead)"
              data-chosen={transition.id === chosen.transition}
            />
          ))}
        </svg>
        {[...boxes].map(([state, box], index) => (
          <button
            key={state}
            type="button"
            className="state-box"
            style={placed(box)}
            data-state={state}
            aria-pressed={state === chosen.state}
            onPointerDown={(event) => grab(event, state)}
            onPointerMove={(event) => pull && setPull({ ...pull, end: pointOf(event.nativeEvent) })}
            onPointerUp={drop}
            onPointerCancel={() => setPull(undefined)}
            // A click with no detail came from the keyboard.
            onClick={({ detail }) => detail === 0 && choose({ state })}
          >
            {state === ANY_STATE ? 'Any state' : <StateFace node={node.id} state={state} index={index} />}
          </button>
        ))}
        {arrows.map(({ key, transition, label }) => (
          <button
            key={key}
            type="button"
            className="arrow-label"
            style={placed(label)}
            title={`${transitionTitle(transition)} ${cueOf(view, transition)}`}
            aria-pressed={transition.id === chosen.transition}
            onClick={() => choose({ transition: transition.id })}
          >
            <span className="soft">{chart.transitions.indexOf(transition) + 1}</span>
            <span className="ellipsis">{cueOf(view, transition)}</span>
          </button>
        ))}
      </div>
      {isPulled && <PulledArrow pull={pull} />}
    </div>
  );
}

function OpenDiagram({ view }: { readonly view: NodeView }): ReactNode {
  const { node } = view;
  const brain = useShownBrain();
  const back = useRef<HTMLButtonElement>(null);
  const chosen = useChosen();
  const chart = chartOf(node.inputs);
  const state = chart.states.find((id) => id === chosen.state);
  const transition = chart.transitions.find(({ id }) => id === chosen.transition);
  useEffect(() => back.current?.focus(), []);

  return (
    <section className="state-diagram" aria-label="States">
      <div className="toolbar">
        <nav className="breadcrumb" aria-label="Way into the states">
          <button ref={back} type="button" className="button" onClick={closeDiagram}>
            {brain?.label || brain?.id}
          </button>
          <ChevronRight />
          <strong className="ellipsis">{titleOf(node)}</strong>
        </nav>
        <span className="spacer" />
        <button type="button" className="button filled" onClick={() => choose({ state: addState(node) })}>
          <Plus /> New state
        </button>
      </div>
      <Drawing view={view} />
      <div className="diagram-fields">
        {state && (
          <StateFields key={state} view={view} chart={chart} state={state} onRenamed={(id) => choose({ state: id })} />
        )}
        {transition && (
          <TransitionFields
            key={transition.id}
            view={view}
            chart={chart}
            transition={transition}
            onRenamed={(id) => choose({ transition: id })}
          />
        )}
        {!state && !transition && (
          <p className="soft">
            Drag from one state to another to make a transition. Click a state or a transition to change it.
          </p>
        )}
      </div>
    </section>
  );
}

export function useOpenMachine(): string | undefined {
  const id = useFocus((focus) => focus.diagram);
  return useShownBrain()?.nodes?.find((node) => node.id === id && roleOf(node) === 'states')?.id;
}

export function StateDiagram(): ReactNode {
  const id = useOpenMachine();
  const view = useBrainView().nodes.find(({ node }) => node.id === id);
  return view && <OpenDiagram view={view} />;
}
