import type { FullScene } from '../../scene/defaults.ts';
import type { Wall } from '../../scene/scene.ts';
import { addCircle, type Easel, inBatches } from './easel.ts';

export const WALL_PIXELS = 3.5;
/** A path with more points than this is a curve, and its points are not marked. */
const MOST_MARKED = 30;

export function strokeChains({ context }: Easel, chains: readonly Wall[]): void {
  const add = (index: number): void => {
    const { points, closed } = chains[index]!;
    context.moveTo(...points[0]!);
    for (const [x, y] of points) context.lineTo(x, y);
    if (closed) context.closePath();
  };
  context.lineCap = 'round';
  context.lineJoin = 'round';
  inBatches(context, 0, chains.length, add, () => context.stroke());
}

export function paintPaths(easel: Easel, { paths }: FullScene): void {
  const { context, pixel, colors } = easel;
  context.strokeStyle = colors.path;
  context.lineWidth = 7 * pixel;
  strokeChains(easel, paths);
  context.fillStyle = colors['obstacle-edge'];
  const points = paths.flatMap((path) => (path.points.length <= MOST_MARKED ? path.points : []));
  inBatches(
    context,
    0,
    points.length,
    (index) => addCircle(context, ...points[index]!, 2 * pixel),
    () => context.fill(),
  );
}

export function paintWalls(easel: Easel, { walls }: FullScene): void {
  easel.context.strokeStyle = easel.colors.wall;
  easel.context.lineWidth = WALL_PIXELS * easel.pixel;
  strokeChains(easel, walls);
}
