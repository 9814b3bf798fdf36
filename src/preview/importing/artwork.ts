// Draws a level's tiles from their images, as its own editor does.
import { compose, type Matrix, scale, translate } from 'transformation-matrix';
import { cornerOf, type Layer, type LevelFile, type Stamp } from '../../import/level-file.ts';
import { blankContext, LONGEST_BACKDROP, loadImage } from '../../state/images.ts';
import { ProjectError, quote, withCommas } from '../../values/wording.ts';

type Picture = HTMLImageElement | HTMLCanvasElement;

export interface Artwork {
  /** It covers the level's area. Undefined if there was nothing to draw. */
  readonly canvas?: HTMLCanvasElement;
  /** The paths of images. */
  readonly missing: readonly string[];
  readonly warnings: readonly string[];
}

interface Pictures extends Omit<Artwork, 'canvas'> {
  readonly byPath: ReadonlyMap<string, Picture>;
}

/** A small map is enlarged up to this, so that its pixels stay sharp. */
const SHARP_SIDE = 2048;
const MOST_STAMPS = 1_000_000;

function withoutColor(image: HTMLImageElement, color: string): HTMLCanvasElement {
  const context = blankContext(image.width, image.height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  const key = Number.parseInt(color.replace('#', ''), 16);
  for (let at = 0; at < data.length; at += 4)
    if (((data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!) === key) data[at + 3] = 0;
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

function stampsIn({ grid, stamps = [] }: Layer): Stamp[] {
  return [...(grid?.tiles.flatMap(({ stamp }) => stamp ?? []) ?? []), ...stamps];
}

function stampCount({ grid, stamps = [] }: Layer): number {
  return stamps.length + (grid?.cells.reduce((count, cell) => count + Number(cell > 0), 0) ?? 0);
}

async function loadPictures(layers: readonly Layer[], find: (path: string) => File | undefined): Promise<Pictures> {
  const byPath = new Map<string, Picture>();
  const [missing, warnings]: [string[], string[]] = [[], []];
  const colors = new Map(layers.flatMap(stampsIn).map(({ image, transparent }) => [image, transparent]));
  for (const [path, color] of colors) {
    const file = find(path);
    if (!file) missing.push(path);
    try {
      const image = file && (await loadImage(file));
      if (image) byPath.set(path, color ? withoutColor(image, color) : image);
    } catch (failure) {
      if (!(failure instanceof ProjectError)) throw failure;
      warnings.push(`${quote(path)} is not drawn. ${failure.message}`);
    }
  }
  return { byPath, missing, warnings };
}

function drawLayer(
  context: CanvasRenderingContext2D,
  layer: Layer,
  view: Matrix,
  pictures: ReadonlyMap<string, Picture>,
): void {
  function draw(stamp: Stamp, [across, down]: readonly [number, number]): void {
    const picture = pictures.get(stamp.image);
    if (!picture) return;
    const [x, y, width, height] = stamp.sourceIn?.(picture.width) ?? [0, 0, picture.width, picture.height];
    context.globalAlpha = (layer.opacity ?? 1) * (stamp.opacity ?? 1);
    context.setTransform(compose(view, translate(across, down), stamp.placing));
    context.drawImage(picture, x, y, width, height, 0, 0, width, height);
  }
  const { grid, stamps = [] } = layer;
  for (const [index, cell] of grid?.cells.entries() ?? []) {
    const stamp = grid!.tiles[cell - 1]?.stamp;
    if (stamp) draw(stamp, cornerOf(grid!, index));
  }
  for (const stamp of stamps) draw(stamp, [0, 0]);
}

export async function drawArtwork(
  { layers, area, background }: LevelFile,
  find: (path: string) => File | undefined,
): Promise<Artwork> {
  const shown = layers.filter(({ opacity }) => opacity !== 0);
  const { byPath: pictures, ...faults } = await loadPictures(shown, find);
  if (pictures.size === 0) return faults;
  if (shown.reduce((total, layer) => total + stampCount(layer), 0) > MOST_STAMPS)
    return { missing: [], warnings: [`It has over ${withCommas(MOST_STAMPS)} tiles, too many to draw as a backdrop.`] };
  const [left, top, width, height] = area;
  const longest = Math.max(width, height);
  const zoom = Math.min(LONGEST_BACKDROP / longest, Math.max(1, Math.floor(SHARP_SIDE / longest)));
  const context = blankContext(Math.ceil(width * zoom), Math.ceil(height * zoom));
  Object.assign(context, { imageSmoothingEnabled: false, fillStyle: 'transparent' });
  if (background) context.fillStyle = background;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  for (const layer of shown) drawLayer(context, layer, compose(scale(zoom), translate(-left, -top)), pictures);
  return { canvas: context.canvas, ...faults };
}
