import type Konva from 'konva';
import { memo, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import type { SceneTarget, Vector } from '../graph/project.ts';
import { editorAt } from '../state/value-editor.ts';
import { tidy } from '../ui/number-text.ts';
import { paintCheese } from './paint/cheese.ts';
import { FULL_TURN } from './paint/easel.ts';
import { pixelOf } from './painting.tsx';

interface TargetMarkerProps {
  readonly target: SceneTarget;
  readonly index: number;
  readonly scale: number;
}

const GRAB_RADIUS = 18;

/** The dragged place, to no more digits than a screen pixel can mean. */
function droppedAt(marker: Konva.Node): Vector {
  const grain = 10 ** Math.floor(Math.log10(pixelOf(marker)));
  const rounded = (value: number): number => tidy(Math.round(value / grain) * grain);
  return [rounded(marker.x()), rounded(marker.y())];
}

function setCursor({ target }: Konva.KonvaEventObject<MouseEvent>, cursor: string): void {
  target.getStage()?.container().style.setProperty('cursor', cursor);
}

export const TargetMarker = memo(function TargetMarker({ target, index, scale }: TargetMarkerProps): ReactNode {
  const editor = editorAt<Vector>(['scene', 'targets', index, 'position']);
  // It has its true size close up, and stays easy to see and to grab from afar.
  const sizeOf = (shape: Konva.Shape): number => Math.max(scale, pixelOf(shape));
  return (
    <Shape
      x={target.position[0]}
      y={target.position[1]}
      draggable
      fill="black"
      sceneFunc={(context, shape) => {
        context.scale(sizeOf(shape), sizeOf(shape));
        paintCheese(context._context);
      }}
      hitFunc={(context, shape) => {
        context.beginPath();
        context.arc(0, 0, GRAB_RADIUS * sizeOf(shape), 0, FULL_TURN);
        context.fillShape(shape);
      }}
      onMouseEnter={(event) => setCursor(event, 'move')}
      onMouseLeave={(event) => setCursor(event, '')}
      onDragMove={(event) => editor.onDraft(droppedAt(event.target))}
      onDragEnd={(event) => editor.onChange(droppedAt(event.target))}
    />
  );
});
