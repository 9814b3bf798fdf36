import type Konva from 'konva';
import { type ReactNode, type Ref, useCallback, useEffect, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { Layer, Stage } from 'react-konva';
import { fullScene } from '../graph/defaults.ts';
import { useDocument } from '../state/document.ts';
import { useSize } from '../ui/use-size.ts';
import { fitScene, zoomByWheel } from './camera.ts';
import { paintAgents, posesAt } from './paint/agents.ts';
import type { Easel } from './paint/easel.ts';
import { paintScenery } from './paint/scenery.ts';
import { paintTrail, paintWake } from './paint/trails.ts';
import { Painting } from './painting.tsx';
import type { PreviewSession } from './session.ts';
import { TargetMarker } from './target-marker.tsx';

export interface StageControls {
  fit(): void;
}

interface PreviewStageProps {
  readonly session: PreviewSession;
  readonly ref: Ref<StageControls>;
}

/** What changes only with an edit. */
function paintStill(easel: Easel, { picture, ghost }: PreviewSession): void {
  if (!picture) return;
  paintScenery(easel, picture);
  if (picture.trail) paintTrail(easel, picture, picture.trail, ghost);
}

function paintMoving(easel: Easel, { picture, playhead }: PreviewSession): void {
  if (picture?.trail) paintAgents(easel, picture, posesAt(picture.trail, playhead));
  if (!picture?.live) return;
  paintWake(easel, picture, picture.live.wake);
  paintAgents(easel, picture, picture.live.frame.poses);
}

export function PreviewStage({ session, ref }: PreviewStageProps): ReactNode {
  const { project, generation } = useDocument();
  const { size, targets, scale } = fullScene(project);
  const [sceneWidth, sceneHeight] = size.map((length) => (length > 0 ? length : 1));
  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<Konva.Stage>(null);
  const still = useRef<Konva.Layer>(null);
  const moving = useRef<Konva.Layer>(null);
  const { width, height } = useSize(frame);
  /** The project whose view the user has panned or zoomed. Any other is kept fitted to the pane. */
  const steeredIn = useRef<number>(undefined);

  const fitView = useCallback(() => {
    steeredIn.current = undefined;
    if (stage.current) fitScene(stage.current, [sceneWidth!, sceneHeight!]);
  }, [sceneWidth, sceneHeight]);
  useImperativeHandle(ref, () => ({ fit: fitView }), [fitView]);
  useLayoutEffect(() => {
    if (width > 0 && height > 0 && steeredIn.current !== generation) fitView();
  }, [fitView, width, height, generation]);

  useEffect(
    () =>
      session.subscribe((event) => {
        if (event === 'picture') still.current?.batchDraw();
        moving.current?.batchDraw();
      }),
    [session],
  );

  const zoom = ({ evt }: Konva.KonvaEventObject<WheelEvent>): void => {
    evt.preventDefault();
    steeredIn.current = generation;
    if (stage.current) zoomByWheel(stage.current, size, evt);
  };
  const notePan = ({ target }: Konva.KonvaEventObject<DragEvent>): void => {
    if (target === stage.current) steeredIn.current = generation;
  };

  return (
    <div ref={frame} className="preview-stage" role="img" aria-label="The scene, with its agents and their trails">
      <Stage
        ref={stage}
        width={Math.max(1, width)}
        height={Math.max(1, height)}
        draggable
        onWheel={zoom}
        onDragStart={notePan}
      >
        <Layer ref={still} listening={false}>
          <Painting session={session} paint={paintStill} />
        </Layer>
        <Layer>
          {targets.map((target, index) => (
            <TargetMarker key={target.id} target={target} index={index} scale={scale} />
          ))}
        </Layer>
        <Layer ref={moving} listening={false}>
          <Painting session={session} paint={paintMoving} />
        </Layer>
      </Stage>
    </div>
  );
}
