// Paints a level file, and over it what is to come in.

import { cornersOf } from '../../graph/level/shapes.ts';
import { type Grid, type Layer, type Part, rowCountOf } from '../../import/level-file.ts';
import { middleOf, type Taking } from '../../import/taking.ts';
import { keyOf } from '../../math/random.ts';
import type { Vector } from '../../math/vector.ts';
import { blankContext } from '../../state/images.ts';
import { addCircle, type Easel, inBatches } from '../paint/easel.ts';
import { visibleOnFloor } from '../paint/line-art.ts';
import { paintTiles, strokeChains } from '../paint/lines.ts';
import type { OpenLevel } from './import-actions.ts';

const SOLID_VEIL = 0.55;
/** What is left out, when a layer is picked out from it. */
const FADED = 0.25;
/** Red, green, blue and alpha. */
const LIT = [36, 98, 216, 200];

/** What is to stand out: a layer, or one kind in it. */
export interface Highlight {
  readonly layer: Layer;
  readonly kind?: string;
}

const swatches = new WeakMap<Grid, HTMLCanvasElement>();

/** Each kind of tile has a grey of its own, which leaves the colours to what comes in. */
function greyOf({ kind }: Part): number[] {
  const key = keyOf(0, kind) >>> 0;
  return [...[0, 1, 2].map((channel) => 110 + (key % 100) + ((key >>> (8 + 6 * channel)) % 24)), 255];
}

/** A pixel for each cell. */
function swatchOf(grid: Grid, colorOf: (tile: Part) => number[]): HTMLCanvasElement {
  const context = blankContext(grid.columns, rowCountOf(grid));
  const { canvas } = context;
  const pixels = new ImageData(canvas.width, canvas.height);
  const colors = grid.tiles.map(colorOf);
  for (const [index, cell] of grid.cells.entries()) if (cell > 0) pixels.data.set(colors[cell - 1]!, 4 * index);
  context.putImageData(pixels, 0, 0);
  return canvas;
}

function paintCells({ context }: Easel, { layer: { grid }, kind }: Highlight): void {
  if (!grid) return;
  if (!swatches.has(grid)) swatches.set(grid, swatchOf(grid, greyOf));
  const swatch = kind === undefined ? swatches.get(grid)! : swatchOf(grid, (tile) => (tile.kind === kind ? LIT : []));
  context.imageSmoothingEnabled = false;
  context.drawImage(swatch, ...grid.origin, swatch.width * grid.cellSize[0], swatch.height * grid.cellSize[1]);
}

function strokeCircles({ context }: Easel, circles: readonly { position: Vector; radius: number }[]): void {
  const add = (index: number): void => addCircle(context, ...circles[index]!.position, circles[index]!.radius);
  inBatches(context, 0, circles.length, add, () => context.stroke());
}

function paintThings(easel: Easel, { layer, kind }: Highlight): void {
  const things = layer.things.filter((thing) => thing.kind === (kind ?? thing.kind));
  const points = things.filter(({ outlines }) => outlines.length === 0);
  strokeChains(
    easel,
    things.flatMap(({ outlines }) => outlines),
  );
  strokeCircles(
    easel,
    points.map(({ bounds }) => ({ position: middleOf(bounds), radius: 3 * easel.pixel })),
  );
}

function paintTaking(easel: Easel, { tiles, walls, obstacles, paths, targets, spawns }: Taking): void {
  const { context, colors, pixel } = easel;
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * SOLID_VEIL;
  if (tiles) paintTiles({ ...easel, colors: { ...colors, wall: colors.traced } }, tiles);
  Object.assign(context, { globalAlpha: alpha, lineWidth: 2 * pixel, strokeStyle: colors.traced });
  strokeChains(easel, walls);
  strokeCircles(easel, obstacles);
  context.strokeStyle = colors.accent;
  strokeChains(easel, paths);
  context.strokeStyle = colors.tints[4]!;
  strokeCircles(
    easel,
    targets.map(({ position }) => ({ position, radius: 5 * pixel })),
  );
  const areas = [...spawns.values()].flat();
  context.strokeStyle = colors.tints[1]!;
  strokeChains(
    easel,
    areas.map((area) => ({ points: cornersOf(area), closed: true })),
  );
  strokeCircles(
    easel,
    areas.map((area) => ({ position: middleOf(area), radius: 2 * pixel })),
  );
}

export function paintLevel(
  easel: Easel,
  { level, artwork }: OpenLevel,
  taking: Taking | undefined,
  picked: Highlight | undefined,
): void {
  const { context, colors, pixel } = easel;
  context.fillStyle = colors.floor;
  context.fillRect(...level.area);
  const alpha = picked ? FADED : 1;
  context.globalAlpha = alpha;
  if (artwork.canvas) {
    context.imageSmoothingEnabled = artwork.canvas.width * pixel > level.area[2];
    context.drawImage(visibleOnFloor(artwork.canvas, colors.isDark), ...level.area);
  }
  for (const layer of artwork.canvas ? [] : level.layers) {
    context.globalAlpha = alpha * (layer.opacity ?? 1);
    paintCells(easel, { layer });
  }
  // A pale edge lets an outline show on any picture.
  Object.assign(context, { globalAlpha: alpha / 2, strokeStyle: colors.floor, lineWidth: 3 * pixel });
  for (const layer of artwork.canvas ? level.layers : []) paintThings(easel, { layer });
  Object.assign(context, { globalAlpha: alpha, strokeStyle: colors.soft, lineWidth: pixel });
  for (const layer of level.layers) paintThings(easel, { layer });
  if (taking) paintTaking(easel, taking);
  if (!picked) return;
  Object.assign(context, { globalAlpha: 1, strokeStyle: colors.text, lineWidth: 1.5 * pixel });
  paintCells(easel, picked);
  paintThings(easel, picked);
}
