import { dequal } from 'dequal/lite';
import type Konva from 'konva';
import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import type { Vector } from '../graph/project.ts';
import { boundsOfRun, sceneBounds } from '../lab/bounds.ts';
import { POSE_SIZE } from '../lab/poses.ts';
import { useDocument } from '../state/document.ts';
import { useGroupIndex } from '../state/focus.ts';
import { usePlayback } from '../state/playback.ts';
import type { Size } from '../ui/use-size.ts';
import { type ViewSteerer, watchPinch, watchWheel } from '../ui/view-gestures.ts';
import { centreOn, fitBounds, moveView } from './camera.ts';
import { drawnGroups } from './paint/groups.ts';
import { momentOf } from './picture.ts';
import type { PreviewSession } from './session.ts';

interface Camera {
  fitAll(): void;
  onDragStart(event: Konva.KonvaEventObject<DragEvent>): void;
}

function leadingAgent({ picture, playhead }: PreviewSession, group: number): Vector | undefined {
  const drawn = picture && drawnGroups(picture)[group];
  const poses = picture && momentOf(picture, playhead)?.poses;
  if (!drawn || !poses || drawn.first === drawn.end) return undefined;
  return [poses[drawn.first * POSE_SIZE]!, poses[drawn.first * POSE_SIZE + 1]!];
}

/** Keeps the scene fitted to the pane, until the user moves the view or has it follow an agent. */
export function useCamera(
  stage: RefObject<Konva.Stage | null>,
  session: PreviewSession,
  pane: Size,
  size: Vector,
): Camera {
  const generation = useDocument((state) => state.generation);
  const following = usePlayback((state) => state.following);
  const group = useGroupIndex();
  const [sceneWidth, sceneHeight] = size;
  /** The project whose view the user has moved. */
  const steeredIn = useRef<number>(undefined);

  useLayoutEffect(() => {
    const isFree = pane.width > 0 && !following && steeredIn.current !== generation;
    if (stage.current && isFree) fitBounds(stage.current, sceneBounds([sceneWidth, sceneHeight]));
  }, [stage, pane, following, generation, sceneWidth, sceneHeight]);

  useEffect(() => {
    if (!following) return undefined;
    const follow = (): void => {
      const place = leadingAgent(session, group);
      if (stage.current && place) centreOn(stage.current, place);
    };
    follow();
    return session.subscribe(follow);
  }, [stage, session, following, group]);

  useEffect(() => {
    const view = stage.current;
    if (!view) return undefined;
    const listening = new AbortController();
    const steer: ViewSteerer = (about, move) => {
      steeredIn.current = generation;
      view.stopDrag();
      if (move.zoom === 1) usePlayback.setState({ following: false });
      moveView(view, [sceneWidth, sceneHeight], about, move);
    };
    watchWheel(view.container(), steer, listening.signal);
    watchPinch(view.container(), steer, listening.signal);
    return () => listening.abort();
  }, [stage, generation, sceneWidth, sceneHeight]);

  return {
    fitAll() {
      if (!session.picture) return;
      const { scene, trail, live } = session.picture;
      const bounds = boundsOfRun(scene, (trail ?? live?.frame)?.poses ?? []);
      steeredIn.current = dequal(bounds, sceneBounds(size)) ? undefined : generation;
      usePlayback.setState({ following: false });
      if (stage.current) fitBounds(stage.current, bounds);
    },
    onDragStart({ target }) {
      if (target !== stage.current) return;
      steeredIn.current = generation;
      usePlayback.setState({ following: false });
    },
  };
}
