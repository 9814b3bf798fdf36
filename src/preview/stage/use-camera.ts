import { dequal } from 'dequal/lite';
import type Konva from 'konva';
import { type RefObject, useCallback, useEffect, useLayoutEffect, useRef } from 'react';
import { boundsOfRun, sceneBounds } from '../../drawing/bounds.ts';
import type { Vector } from '../../math/vector.ts';
import { fullScene } from '../../scene/defaults.ts';
import { currentProject, useDocument } from '../../state/document.ts';
import { useGroupIndex } from '../../state/focus.ts';
import { inspectedAgent } from '../../state/inspection.ts';
import { usePlayback } from '../../state/playback.ts';
import type { Size } from '../../ui/use-size.ts';
import { type ViewSteerer, watchPinch, watchWheel } from '../../ui/view-gestures.ts';
import { drawnPlace } from '../inspect/drawn-place.ts';
import type { PreviewSession } from '../session/session.ts';
import { centreOn, fitBounds, moveView } from './camera.ts';

interface Camera {
  readonly steer: ViewSteerer;
  onDragStart(event: Konva.KonvaEventObject<DragEvent>): void;
}

/** Keeps the scene fitted to the pane, until the user moves the view or has it follow an agent. */
export function useCamera(
  stage: RefObject<Konva.Stage | null>,
  frame: RefObject<HTMLElement | null>,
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
      const place = drawnPlace(session, group, inspectedAgent()?.serial) ?? session.feed.thought?.position;
      if (stage.current && place) centreOn(stage.current, place);
    };
    follow();
    return session.subscribe(follow);
  }, [stage, session, following, group]);

  const steer: ViewSteerer = useCallback(
    (about, move) => {
      steeredIn.current = generation;
      stage.current?.stopDrag();
      if (move.zoom === 1) usePlayback.setState({ following: false });
      if (stage.current) moveView(stage.current, [sceneWidth, sceneHeight], about, move);
    },
    [stage, generation, sceneWidth, sceneHeight],
  );

  useEffect(() => {
    const listening = new AbortController();
    for (const watch of [watchWheel, watchPinch]) watch(frame.current!, steer, listening.signal);
    return () => listening.abort();
  }, [frame, steer]);

  useEffect(
    () =>
      usePlayback.subscribe(({ fit }, before) => {
        if (!fit || fit === before.fit || !stage.current) return;
        const scene = fullScene(currentProject());
        const { trail, live } = session.picture ?? {};
        // The last run may be of the scene as it was before it changed size.
        const poses = dequal(session.picture?.scene.size, scene.size) ? (trail ?? live?.frame)?.poses : undefined;
        const bounds = boundsOfRun(scene, (fit.withStrays && poses) || []);
        steeredIn.current = dequal(bounds, sceneBounds(scene.size)) ? undefined : generation;
        fitBounds(stage.current, bounds);
      }),
    [stage, session, generation],
  );

  return {
    steer,
    onDragStart({ target }) {
      if (target !== stage.current) return;
      steeredIn.current = generation;
      usePlayback.setState({ following: false });
    },
  };
}
