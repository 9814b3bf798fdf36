import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import type { Vector } from '../../math/vector.ts';
import { MOST_CURVE_POINTS, STRAIGHT_CURVE } from '../../nodes/input.ts';
import type { ValueEditor } from '../../state/value-editor.ts';
import { holdKeys } from '../../ui/hold-keys.ts';
import { isVector } from '../../values/json.ts';

interface CurveFieldProps {
  readonly value: unknown;
  readonly editor: ValueEditor<Vector[]>;
}

const GRAIN = 100;
const ARROWS: Readonly<Record<string, Vector>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function within(value: number, low = 0, high = 1): number {
  return Math.max(low, Math.min(high, Math.round(value * GRAIN) / GRAIN));
}

/** A point stays between its neighbours. */
function withPoint(points: readonly Vector[], index: number, [x, y]: Vector): Vector[] {
  return points.with(index, [within(x, points[index - 1]?.[0], points[index + 1]?.[0]), within(y)]);
}

/** Drag a point, press elsewhere to add one, and double-click to remove one. The arrows, Enter and Delete do the same. */
export function CurveField({ value, editor }: CurveFieldProps): ReactNode {
  const points = (
    Array.isArray(value) && value.length > 0 && value.every(isVector) ? value : STRAIGHT_CURVE
  ) as Vector[];
  const frame = useRef<HTMLDivElement>(null);
  const drag = useRef<{ index: number; points: Vector[] }>(undefined);
  const placeOf = ({ clientX, clientY }: PointerEvent): Vector => {
    const { left = 0, bottom = 0, width = 1, height = 1 } = frame.current?.getBoundingClientRect() ?? {};
    return [within((clientX - left) / width), within((bottom - clientY) / height)];
  };
  const grab = (event: PointerEvent<HTMLElement>, index: number, from: Vector[]): void => {
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { index, points: from };
    holdKeys(() => {
      drag.current = undefined;
      editor.onCancel();
    });
  };
  const add = (event: PointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || points.length >= MOST_CURVE_POINTS) return;
    const place = placeOf(event);
    const index = points.findLastIndex(([x]) => x <= place[0]) + 1;
    grab(event, index, points.toSpliced(index, 0, place));
    editor.onTentative(points.toSpliced(index, 0, place));
  };
  const move = (event: PointerEvent): void => {
    if (!drag.current) return;
    drag.current.points = withPoint(drag.current.points, drag.current.index, placeOf(event));
    editor.onTentative(drag.current.points);
  };
  const drop = (): void => {
    if (drag.current) editor.onChange(drag.current.points);
    drag.current = undefined;
  };
  const remove = (index: number): void => {
    if (points.length > 2) editor.onChange(points.toSpliced(index, 1));
  };
  const pressKey = (event: KeyboardEvent, index: number, [x, y]: Vector): void => {
    const [arrow, next] = [ARROWS[event.key], points[index + 1]];
    if (arrow) editor.onChange(withPoint(points, index, [x + (2 * arrow[0]) / GRAIN, y + (2 * arrow[1]) / GRAIN]));
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(index);
    else if (event.key !== 'Enter') return;
    else if (next && points.length < MOST_CURVE_POINTS)
      editor.onChange(points.toSpliced(index + 1, 0, [within((x + next[0]) / 2), within((y + next[1]) / 2)]));
    event.preventDefault();
    event.stopPropagation();
  };
  const line = [[0, points[0]?.[1] ?? 0], ...points, [1, points.at(-1)?.[1] ?? 0]].map(
    ([x = 0, y = 0]) => `${x},${1 - y}`,
  );
  return (
    <div className="curve-field nodrag nokey" onPointerDown={add} onPointerMove={move} onPointerUp={drop}>
      <div ref={frame}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,1 ${line.join(' ')} 1,1`} />
          <polyline points={line.join(' ')} />
        </svg>
        {Array.from(points.entries(), ([index, point]) => (
          <button
            key={index}
            type="button"
            aria-label={`Point ${index + 1} of the curve, at ${point.join(', ')}`}
            title={point.join(', ')}
            style={{ left: `${point[0] * 100}%`, bottom: `${point[1] * 100}%` }}
            onPointerDown={(event) => event.button === 0 && grab(event, index, points)}
            onDoubleClick={() => remove(index)}
            onKeyDown={(event) => pressKey(event, index, point)}
          />
        ))}
      </div>
    </div>
  );
}
