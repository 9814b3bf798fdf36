import type Konva from 'konva';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef } from 'react';
import { Layer, Stage } from 'react-konva';
import type { Project } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { isPlaceable } from '../../scene/spawning.ts';
import { edit, useDocument } from '../../state/document.ts';
import { light, useInspection } from '../../state/inspection.ts';
import { useLevel } from '../../state/level.ts';
import { hasPlayer, usePlayback } from '../../state/playback.ts';
import { useScene } from '../../state/use-scene.ts';
import { useSize } from '../../ui/use-size.ts';
import { withValueAt } from '../../values/json.ts';
import { useAsOpenPreview } from '../inspect/open-preview.ts';
import { usePicking } from '../inspect/use-picking.ts';
import { LevelSurface } from '../level/level-surface.tsx';
import { paintMarks, paintMoving, paintOnTop, paintStill } from '../paint/layers.ts';
import type { PreviewSession } from '../session/session.ts';
import { pointedDoor, swingDoor } from './doors.ts';
import { Painting } from './painting.tsx';
import { roundedPlace, TargetMarker } from './target-marker.tsx';
import { useCamera } from './use-camera.ts';
import { usePlayerKeys } from './use-player-keys.ts';
import { useRepainting } from './use-repainting.ts';

export interface StageControls {
  focus(): void;
}

interface PreviewStageProps {
  readonly session: PreviewSession;
  readonly ref: Ref<StageControls>;
}

/** A click that slips by fewer pixels than this, as on a trackpad, is still a click. */
const CLICK_SLIP = 8;

/** A trail takes no input, so there a click moves the targets themselves. */
function withClickedTargets(project: Project, place: Vector): Project {
  const targets = project.scene?.targets?.map((target) =>
    target.follows === 'clicks' ? { ...target, position: place } : target,
  );
  return withValueAt(project, ['scene', 'targets'], targets);
}

function KeysHint({ isLive }: { readonly isLive: boolean }): ReactNode {
  if (!isLive) return <p className="keys-hint">Switch to Live to steer</p>;
  return (
    <>
      <p className="keys-hint when-focused">W A S D or the arrows steer</p>
      <p className="keys-hint when-blurred">Click here to steer</p>
    </>
  );
}

export function PreviewStage({ session, ref }: PreviewStageProps): ReactNode {
  const generation = useDocument((state) => state.generation);
  const isLive = usePlayback(({ mode }) => mode === 'live');
  const { size, targets, scale, groups } = useScene();
  const chosen = usePlayback((playback) => playback.placing);
  const placing = isLive ? groups.find((group) => group.id === chosen && isPlaceable(group))?.id : undefined;
  const isEditing = useLevel((level) => level.isEditing);
  const isPlayable = useDocument(({ project }) => hasPlayer(project)) && !isEditing;
  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<Konva.Stage>(null);
  const pane = useSize(frame);
  const { steer, onDragStart } = useCamera(stage, frame, session, pane, size);
  const playerKeys = usePlayerKeys(session);
  useImperativeHandle(ref, () => ({ focus: () => frame.current?.focus() }));

  useRepainting(stage, session);
  useAsOpenPreview(session, stage);
  const picking = usePicking(stage, session, () => {
    const isHeld = useInspection.getState().isOpen && !(isLive && usePlayback.getState().playing);
    return placing !== undefined || (!isHeld && targets.some(({ follows }) => follows === 'clicks'));
  });
  useEffect(() => {
    if (generation > 0 && hasPlayer(useDocument.getState().project)) frame.current?.focus();
  }, [generation]);

  const pointAt = (kind: 'click' | 'pointer'): void => {
    const door = stage.current ? pointedDoor(session, stage.current) : undefined;
    if (kind === 'click' && door !== undefined) {
      swingDoor(session, door);
      return;
    }
    if (kind === 'pointer') picking.hover(door !== undefined);
    else if (picking.click()) return;
    const point = stage.current?.getRelativePointerPosition();
    const isFollowed = targets.some(({ follows }) => follows === (kind === 'click' ? 'clicks' : 'pointer'));
    if (!point || !stage.current) return;
    const place = roundedPlace(point, stage.current);
    if (placing && kind === 'click') session.input({ place: [{ group: placing, position: place }] });
    else if (isLive && isFollowed) session.input({ [kind]: place });
    if (!isLive && kind === 'click') edit((edited) => withClickedTargets(edited, place));
  };

  return (
    <div
      ref={frame}
      className="preview-stage"
      role="application"
      aria-label="The scene, with its agents and their trails"
      tabIndex={isPlayable ? 0 : -1}
      data-playable={isPlayable && isLive}
      data-clickable={placing !== undefined || targets.some(({ follows }) => follows)}
      onPointerDown={({ currentTarget }) => currentTarget.focus()}
      onPointerLeave={() => light(undefined)}
      {...(isPlayable && playerKeys)}
    >
      <Stage
        ref={stage}
        width={Math.max(1, pane.width)}
        height={Math.max(1, pane.height)}
        draggable
        dragDistance={CLICK_SLIP}
        onClick={({ evt, target }) => evt.button === 0 && target === stage.current && pointAt('click')}
        onTap={() => pointAt('click')}
        onPointerMove={() => pointAt('pointer')}
        onDragStart={onDragStart}
      >
        <Layer listening={false}>
          <Painting session={session} paint={paintStill} />
        </Layer>
        <Layer>
          <Painting session={session} paint={paintMarks} />
          {targets.map(
            (target, index) =>
              !(isLive && target.follows) && (
                <TargetMarker key={target.id} target={target} index={index} scale={scale} />
              ),
          )}
        </Layer>
        <Layer listening={false}>
          <Painting session={session} paint={paintMoving} />
          <Painting session={session} paint={paintOnTop} />
        </Layer>
      </Stage>
      {isEditing && <LevelSurface stage={stage} steer={steer} />}
      {isPlayable && <KeysHint isLive={isLive} />}
    </div>
  );
}
