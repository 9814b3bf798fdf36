import type { Picture } from '../session.ts';
import { addCircle, type Easel, inBatches } from './easel.ts';

/** With more obstacles than this, each is one flat disc. */
const MOST_SHADED = 2000;

function paintFloor({ context, pixel, colors }: Easel, { scene }: Picture): void {
  context.beginPath();
  context.roundRect(0, 0, ...scene.size, 6 * pixel);
  context.fillStyle = colors.floor;
  context.fill();
  context.strokeStyle = colors.edge;
  context.lineWidth = pixel * (scene.edges === 'wrap' ? 1.5 : 1);
  context.setLineDash(scene.edges === 'wrap' ? [6 * pixel, 5 * pixel] : []);
  context.stroke();
  context.setLineDash([]);
}

function paintObstacles({ context, pixel, colors }: Easel, obstacles: Float64Array): void {
  const count = obstacles.length / 3;
  const discs = (color: string, place: (x: number, y: number, radius: number) => void): void => {
    context.fillStyle = color;
    const add = (index: number): void =>
      place(obstacles[3 * index]!, obstacles[3 * index + 1]!, obstacles[3 * index + 2]!);
    inBatches(context, 0, count, add, () => context.fill());
  };
  const isShaded = count <= MOST_SHADED;
  if (isShaded) discs(colors.shadow, (x, y, radius) => addCircle(context, x + 0.5 * pixel, y + 2 * pixel, radius));
  discs(colors['obstacle-edge'], (x, y, radius) => addCircle(context, x, y, radius));
  if (!isShaded) return;
  discs(colors.obstacle, (x, y, radius) => addCircle(context, x, y, Math.max(0, radius - pixel)));
  discs(colors['obstacle-light'], (x, y, radius) =>
    addCircle(context, x - radius * 0.1, y - radius * 0.14, radius * 0.7),
  );
}

export function paintScenery(easel: Easel, picture: Picture): void {
  paintFloor(easel, picture);
  paintObstacles(easel, picture.cast.obstacles);
}
