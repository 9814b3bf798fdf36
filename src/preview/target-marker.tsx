import type Konva from 'konva';
import { memo, type ReactNode, useRef } from 'react';
import { Shape } from 'react-konva';
import type { SceneTarget, Vector } from '../graph/project.ts';
import { editorAt } from '../state/value-editor.ts';
import { tidy } from '../ui/number-text.ts';
import { FULL_TURN } from './paint/easel.ts';
import { paintTarget, targetSize } from './paint/target.ts';
import { pixelOf } from './painting.tsx';

interface TargetMarkerProps {
  readonly target: SceneTarget;
  readonly index: number;
  readonly scale: number;
}

const GRAB_RADIUS = 18;

/** A place to no more digits than a screen pixel can mean. */
export function roundedPlace({ x, y }: Konva.Vector2d, within: Konva.Node): Vector {
  const grain = 10 ** Math.floor(Math.log10(pixelOf(within)));
  const rounded = (value: number): number => tidy(Math.round(value / grain) * grain);
  return [rounded(x), rounded(y)];
}

function setCursor({ target }: Konva.KonvaEventObject<MouseEvent>, cursor: string): void {
  target.getStage()?.container().style.setProperty('cursor', cursor);
}

/** A target dragged out of the pane would be lost from sight. */
function keepInPane(this: Konva.Node, { x, y }: Konva.Vector2d): Konva.Vector2d {
  const { width, height } = this.getStage()!.size();
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
}

export const TargetMarker = memo(function TargetMarker({ target, index, scale }: TargetMarkerProps): ReactNode {
  const editor = editorAt<Vector>(['scene', 'targets', index, 'position']);
  const drag = useRef<AbortController>(undefined);
  const sizeOf = (shape: Konva.Shape): number => targetSize(scale, pixelOf(shape));

  const watchForEscape = ({ target: marker }: Konva.KonvaEventObject<DragEvent>): void => {
    const listening = new AbortController();
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      listening.abort();
      marker.stopDrag();
      editor.onCancel();
    };
    drag.current = listening;
    window.addEventListener('keydown', cancel, { signal: listening.signal });
  };
  const drop = ({ target: marker }: Konva.KonvaEventObject<DragEvent>): void => {
    if (!drag.current?.signal.aborted) editor.onChange(roundedPlace(marker.position(), marker));
    drag.current?.abort();
  };

  return (
    <Shape
      x={target.position[0]}
      y={target.position[1]}
      draggable
      dragDistance={1}
      dragBoundFunc={keepInPane}
      fill="black"
      sceneFunc={(context, shape) => {
        context.scale(sizeOf(shape), sizeOf(shape));
        paintTarget(context._context, target.id);
      }}
      hitFunc={(context, shape) => {
        context.beginPath();
        context.arc(0, 0, GRAB_RADIUS * sizeOf(shape), 0, FULL_TURN);
        context.fillShape(shape);
      }}
      onMouseEnter={(event) => setCursor(event, 'move')}
      onMouseLeave={(event) => setCursor(event, '')}
      onDragStart={watchForEscape}
      onDragMove={({ target: marker }) => editor.onDraft(roundedPlace(marker.position(), marker))}
      onDragEnd={drop}
    />
  );
});
