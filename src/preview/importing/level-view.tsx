import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { withKindRole } from '../../import/choices.ts';
import type { Taking } from '../../import/taking.ts';
import { type Area, minus, plus, times, type Vector } from '../../math/vector.ts';
import { type Size, useSize } from '../../ui/use-size.ts';
import { type ViewSteerer, watchWheel } from '../../ui/view-gestures.ts';
import { quote } from '../../values/wording.ts';
import { readSceneColors } from '../paint/easel.ts';
import { chooseLayers, type OpenLevel } from './import-actions.ts';
import { type Highlight, paintLevel } from './paint-level.ts';
import { type PointedPart, partAt } from './pointed-part.ts';

interface LevelViewProps {
  readonly opened: OpenLevel;
  readonly taking: Taking | undefined;
  readonly picked: Highlight | undefined;
}

/** A place in the file is drawn at `shift` plus `zoom` times itself. */
interface Camera {
  readonly zoom: number;
  readonly shift: Vector;
}

/** These are in pixels on the screen. */
const MARGIN = 12;
const REACH = 5;
const CLICK_SLIP = 4;

function fitting([x, y, across, down]: Area, { width, height }: Size): Camera {
  const zoom = Math.max(1e-9, Math.min((width - 2 * MARGIN) / across, (height - 2 * MARGIN) / down));
  return { zoom, shift: minus([width / 2, height / 2], times([x + across / 2, y + down / 2], zoom)) };
}

function placeAt({ zoom, shift }: Camera, onScreen: Vector): Vector {
  return times(minus(onScreen, shift), 1 / zoom);
}

function adviceFor(pointed: PointedPart | undefined): string {
  if (!pointed) return 'Pink is solid. Click a tile or a shape to change all of its kind. Scroll to zoom.';
  return `${quote(pointed.part.kind)} in ${quote(pointed.layer.name)}. Click to make its kind ${pointed.isSolid ? 'free' : 'solid'}.`;
}

/** The level, on which a click makes a kind of tile or shape solid. */
export function LevelView({ opened, taking, picked }: LevelViewProps): ReactNode {
  const { level, choices } = opened;
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const [moved, setMoved] = useState<Camera>();
  const [pointer, setPointer] = useState<Vector>();
  const press = useRef<{ at: Vector; shift: Vector; isDrag?: boolean }>(undefined);
  const camera = moved ?? fitting(level.area, size);
  const partUnder = (onScreen: Vector): PointedPart | undefined =>
    partAt(level, choices.layers ?? {}, placeAt(camera, onScreen), REACH / camera.zoom);

  const {
    zoom,
    shift: [left, top],
  } = camera;
  useEffect(() => {
    const element = canvas.current!;
    Object.assign(element, { width: size.width * devicePixelRatio, height: size.height * devicePixelRatio });
    const context = element.getContext('2d')!;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(zoom, 0, 0, zoom, left, top);
    const view = {
      left: -left / zoom,
      top: -top / zoom,
      right: (size.width - left) / zoom,
      bottom: (size.height - top) / zoom,
    };
    paintLevel({ context, pixel: 1 / zoom, colors: readSceneColors(), view, art: {} }, opened, taking, picked);
  }, [opened, taking, picked, size, zoom, left, top]);

  useEffect(() => {
    const element = canvas.current!;
    const listening = new AbortController();
    const steer: ViewSteerer = (about, move) => {
      const box = element.getBoundingClientRect();
      const pivot: Vector = [about.x - box.x, about.y - box.y];
      const whole = fitting(level.area, size);
      setMoved((before = whole) => {
        const shift = plus(plus(pivot, times(minus(before.shift, pivot), move.zoom)), [move.pan.x, move.pan.y]);
        return before.zoom * move.zoom < whole.zoom ? undefined : { zoom: before.zoom * move.zoom, shift };
      });
    };
    watchWheel(element, steer, listening.signal);
    return () => listening.abort();
  }, [level, size]);

  const offsetOf = ({ nativeEvent }: PointerEvent): Vector => [nativeEvent.offsetX, nativeEvent.offsetY];
  function onPointerMove(event: PointerEvent): void {
    setPointer(offsetOf(event));
    if (!press.current || event.buttons === 0) return;
    const slip = minus(offsetOf(event), press.current.at);
    press.current.isDrag ||= Math.hypot(...slip) > CLICK_SLIP;
    if (press.current.isDrag) setMoved({ zoom, shift: plus(press.current.shift, slip) });
  }
  function onPointerUp(event: PointerEvent): void {
    const clicked =
      press.current && !press.current.isDrag && event.button === 0 ? partUnder(offsetOf(event)) : undefined;
    press.current = undefined;
    if (clicked)
      chooseLayers(
        withKindRole(choices.layers ?? {}, clicked.layer, clicked.part.kind, clicked.isSolid ? 'none' : 'solid'),
      );
  }
  const pointed = pointer && partUnder(pointer);
  return (
    <div className="level-view">
      <canvas
        ref={canvas}
        role="img"
        aria-label="The level, with what is to come in"
        data-pointing={pointed !== undefined}
        onPointerDown={(event) => {
          press.current = { at: offsetOf(event), shift: camera.shift };
        }}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerLeave={() => setPointer(undefined)}
      />
      <p className="soft ellipsis">{adviceFor(pointed)}</p>
    </div>
  );
}
