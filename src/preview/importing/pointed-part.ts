import { distanceTo } from '../../graph/level/shapes.ts';
import { type LayerChoices, roleOf } from '../../import/choices.ts';
import type { Layer, LevelFile, Part, Thing } from '../../import/level-file.ts';
import type { Vector } from '../../math/vector.ts';
import { own } from '../../values/json.ts';

export interface PointedPart {
  readonly layer: Layer;
  readonly part: Part;
  readonly isSolid: boolean;
}

/** As a multiple of the pointer's reach. A thing that is smaller is picked by its inside too. */
const SMALL_SIDE = 6;

function distanceToThing({ outlines, bounds: [x, y, width, height] }: Thing, place: Vector, reach: number): number {
  const offBounds = Math.hypot(
    Math.max(0, x - place[0], place[0] - x - width),
    Math.max(0, y - place[1], place[1] - y - height),
  );
  if (offBounds > reach || Math.max(width, height) < SMALL_SIDE * reach) return offBounds;
  return outlines.reduce((least, outline) => Math.min(least, distanceTo(outline, place)), Infinity);
}

function tileAt({ grid }: Layer, place: Vector): Part | undefined {
  if (!grid) return undefined;
  const [column, row] = place.map((part, axis) =>
    Math.floor((part - grid.origin[axis]!) / grid.cellSize[axis]!),
  ) as Vector;
  const isInRow = column >= 0 && column < grid.columns;
  return isInRow ? grid.tiles[(grid.cells[row * grid.columns + column] ?? 0) - 1] : undefined;
}

/** The nearest thing within reach. Or else the tile that makes that place solid, or the top one. */
export function partAt(level: LevelFile, choices: LayerChoices, place: Vector, reach: number): PointedPart | undefined {
  const pointed = (layer: Layer, part: Part): PointedPart => ({
    layer,
    part,
    isSolid: roleOf(part, own(choices, layer.name)) === 'solid',
  });
  let nearest: PointedPart | undefined;
  let least = reach;
  for (const layer of level.layers) {
    for (const thing of layer.things) {
      const distance = thing.outlines.length > 0 ? distanceToThing(thing, place, reach) : Infinity;
      if (distance <= least) [nearest, least] = [pointed(layer, thing), distance];
    }
  }
  const tiles = level.layers.flatMap((layer) => {
    const tile = tileAt(layer, place);
    return tile ? [pointed(layer, tile)] : [];
  });
  return (
    nearest ??
    tiles.findLast(({ isSolid }) => isSolid) ??
    tiles.findLast(({ layer }) => layer.opacity !== 0) ??
    tiles.at(-1)
  );
}
