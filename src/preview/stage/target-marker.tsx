import type Konva from 'konva';
import { memo, type ReactNode, useRef } from 'react';
import { Shape } from 'react-konva';
import type { Vector } from '../../math/vector.ts';
import type { SceneTarget } from '../../scene/scene.ts';
import { editorAt } from '../../state/value-editor.ts';
import { tidyNumber } from '../../ui/fields/number-text.ts';
import { holdKeys } from '../../ui/hold-keys.ts';
import { FULL_TURN } from '../paint/easel.ts';
import { paintTarget, targetSize } from '../paint/target.ts';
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
  const rounded = (value: number): number => tidyNumber(Math.round(value / grain) * grain);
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
  const isCancelled = useRef(false);
  const sizeOf = (shape: Konva.Shape): number => targetSize(scale, pixelOf(shape));

  const watchForEscape = ({ target: marker }: Konva.KonvaEventObject<DragEvent>): void => {
    isCancelled.current = false;
    holdKeys(() => {
      isCancelled.current = true;
      marker.stopDrag();
      editor.onCancel();
    });
  };
  const drop = ({ target: marker }: Konva.KonvaEventObject<DragEvent>): void => {
    if (!isCancelled.current) editor.onChange(roundedPlace(marker.position(), marker));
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
      onDragMove={({ target: marker }) => editor.onTentative(roundedPlace(marker.position(), marker))}
      onDragEnd={drop}
    />
  );
});
