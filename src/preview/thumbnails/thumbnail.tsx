import { type ReactNode, useEffect, useRef } from 'react';
import { sceneBounds } from '../../drawing/bounds.ts';
import type { Project } from '../../graph/model/project.ts';
import { POSE_SIZE } from '../../replay/poses.ts';
import { fullScene } from '../../scene/defaults.ts';
import { decodeImage } from '../../state/images.ts';
import { paintAgents } from '../paint/agents.ts';
import type { Easel, SceneColors } from '../paint/easel.ts';
import { paintFigures } from '../paint/figures.ts';
import { paintScenery } from '../paint/scenery.ts';
import { paintTargetAt } from '../paint/target.ts';
import { useSceneColors } from '../stage/painting.tsx';
import { recordSketch } from './record.ts';
import { NOMINAL_WIDTH, type RunSketch } from './sketch.ts';

interface ThumbnailProps {
  readonly project: Project;
  /** Without one, the project is run to get it. */
  readonly sketch?: RunSketch;
}

/** Twice the size at which it is shown, for dense screens. */
const SIZE = { width: 448, height: 252 };

function paintSketch(canvas: HTMLCanvasElement, project: Project, sketch: RunSketch, colors: SceneColors): void {
  const context = canvas.getContext('2d')!;
  const scene = fullScene(project);
  const [width, height] = scene.size;
  const zoom = Math.min(canvas.width / width, canvas.height / height);
  context.reset();
  context.setTransform(zoom, 0, 0, zoom, (canvas.width - zoom * width) / 2, (canvas.height - zoom * height) / 2);
  const pixel = canvas.width / zoom / NOMINAL_WIDTH;
  const easel: Easel = { context, pixel, colors, view: sceneBounds(scene.size), art: project };
  const picture = { scene, obstacles: Float64Array.from(sketch.obstacles) };
  paintScenery(easel, picture);
  paintFigures(easel, sketch.trails);
  for (const target of scene.targets) paintTargetAt(easel, target, scene.scale);
  paintFigures(easel, sketch.guides);
  paintAgents(easel, picture, {
    poses: Float32Array.from(sketch.poses),
    groupSizes: sketch.groupSizes,
    serials: new Float64Array(sketch.poses.length / POSE_SIZE),
    guides: [],
    glows: sketch.glows && Uint32Array.from(sketch.glows),
  });
}

/** A small picture of a real run. */
export function Thumbnail({ project, sketch }: ThumbnailProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colors = useSceneColors();
  useEffect(() => {
    Promise.all([sketch ?? recordSketch(project), ...(project.images?.map(decodeImage) ?? [])]).then(
      ([ready]) => canvas.current && ready && paintSketch(canvas.current, project, ready, colors),
    );
  }, [project, sketch, colors]);
  return <canvas ref={canvas} {...SIZE} />;
}
