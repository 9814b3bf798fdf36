import { BACKDROP_OPACITY } from '../../graph/model/project.ts';
import { decodedImage } from '../../state/images.ts';
import type { Picture } from '../session/picture.ts';
import { addCircle, type Easel, inBatches } from './easel.ts';
import { visibleOnFloor } from './line-art.ts';
import { paintOwnPlaces, paintPaths, paintTiles, paintWalls, WALL_PIXELS } from './lines.ts';
import { imageSprite } from './sprites.ts';

/** With more obstacles than this, each is one flat disc. */
const MOST_SHADED = 2000;
/** Over a backdrop, what is under a path must still show. */
const VEIL = 0.5;
const EDGE_PIXELS = { open: 1, wrap: 1.5, solid: WALL_PIXELS };

function paintFloor({ context, pixel, colors }: Easel, { scene }: Picture): void {
  context.beginPath();
  context.roundRect(0, 0, ...scene.size, scene.edges === 'solid' ? 0 : 6 * pixel);
  context.fillStyle = colors.floor;
  context.fill();
  context.strokeStyle = scene.edges === 'solid' ? colors.wall : colors.edge;
  context.lineWidth = pixel * EDGE_PIXELS[scene.edges];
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

/** False when there is none to paint. */
function paintBackdrop({ context, pixel, colors, art: { backdrop, images } }: Easel): boolean {
  const image = decodedImage(images, backdrop?.image);
  if (!backdrop || !image) return false;
  context.globalAlpha = backdrop.opacity ?? BACKDROP_OPACITY;
  context.drawImage(visibleOnFloor(imageSprite(image, backdrop.area[2] / pixel), colors.isDark), ...backdrop.area);
  context.globalAlpha = 1;
  return true;
}

function outlineObstacles({ context, pixel, colors }: Easel, obstacles: Float64Array): void {
  Object.assign(context, { strokeStyle: colors.wall, lineWidth: 1.5 * pixel });
  const add = (index: number): void =>
    addCircle(context, obstacles[3 * index]!, obstacles[3 * index + 1]!, obstacles[3 * index + 2]!);
  inBatches(context, 0, obstacles.length / 3, add, () => context.stroke());
}

export function paintScenery(easel: Easel, picture: Picture): void {
  paintFloor(easel, picture);
  const hasBackdrop = paintBackdrop(easel);
  easel.context.globalAlpha = hasBackdrop ? VEIL : 1;
  paintPaths(easel, picture.scene);
  paintTiles(easel, picture.scene.tiles);
  easel.context.globalAlpha = 1;
  paintOwnPlaces(easel, picture.scene);
  (hasBackdrop ? outlineObstacles : paintObstacles)(easel, picture.obstacles);
  paintWalls(easel, picture.scene);
}
