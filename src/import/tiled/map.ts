// Reads a Tiled map.
import { translate } from 'transformation-matrix';
import { type Area, plus, type Vector } from '../../math/vector.ts';
import { ProjectError, quote } from '../../values/wording.ts';
import { areaHolding } from '../areas.ts';
import { type Layer, type LevelFile, rowCountOf } from '../level-file.ts';
import { blaming, type FileSource, inShape, pathFrom } from '../named-files.ts';
import { Reading, requireTileCounts } from '../reading.ts';
import { areaOfChunks, chunksOf } from './cells.ts';
import { gridOf, type LayerContext, type MapContext, objectsOf } from './layers.ts';
import { readLinkedFiles } from './linked-files.ts';
import { type MapLayer, mapSchema, type TiledMap } from './schema.ts';

const ORIENTATIONS = ['orthogonal', 'isometric'];

interface PlacedLayer extends LayerContext {
  readonly layer: MapLayer;
  readonly names: readonly string[];
  readonly opacity: number;
}

/** An isometric map has its objects as seen from above, but the offsets of its layers as seen on the screen. */
function offsetOf({ offsetx, offsety }: MapLayer, { orientation, tilewidth, tileheight }: TiledMap): Vector {
  const across = (offsetx * tileheight) / tilewidth;
  return orientation === 'isometric' ? [offsety + across, offsety - across] : [offsetx, offsety];
}

/** Each layer that is not a group, with what its groups add. */
function placedLayers(layers: readonly MapLayer[], map: TiledMap, outer?: PlacedLayer): PlacedLayer[] {
  return layers.flatMap((layer) => {
    const placed = {
      layer,
      names: [...(outer?.names ?? []), layer.name || 'Unnamed'],
      opacity: (outer?.opacity ?? 1) * (layer.visible ? layer.opacity : 0),
      offset: plus(outer?.offset ?? [0, 0], offsetOf(layer, map)),
      signs: [
        ...(outer?.signs ?? []),
        { name: `${layer.name ?? ''} ${layer.class ?? ''}`, properties: layer.properties },
      ],
    };
    return layer.type === 'group' ? placedLayers(layer.layers ?? [], map, placed) : [placed];
  });
}

/** Before any is unpacked. */
function requireSize(layers: readonly PlacedLayer[], { map, reading }: Pick<MapContext, 'map' | 'reading'>): void {
  const ofLayers = layers.map(({ layer }) => chunksOf(layer, map)).filter(({ length }) => length > 0);
  if (ofLayers.length === 0) return;
  const [, , columns, rows] = areaOfChunks(ofLayers.flat());
  requireTileCounts(columns, rows);
  for (const [, , across, down] of ofLayers.map(areaOfChunks)) reading.countCells(across, down);
}

function readLayer(placed: PlacedLayer, context: MapContext): Layer {
  const { layer, names, opacity, offset } = placed;
  const name = context.reading.layerName(names.join('/'));
  if (layer.image && !context.isIsometric) {
    const stamp = {
      image: pathFrom('', layer.image),
      placing: translate(...offset),
      transparent: layer.transparentcolor,
    };
    return { name, opacity, things: [], stamps: [stamp] };
  }
  return blaming(`In the layer ${quote(name)}`, () => ({
    name,
    opacity,
    grid: gridOf(layer, placed, context),
    ...objectsOf(layer, placed, context),
  }));
}

/** An infinite map reaches from its origin to all that it holds. */
function areaOf(layers: readonly Layer[], { map, cellSize }: MapContext): Area {
  const size: Vector = [map.width * cellSize[0], map.height * cellSize[1]];
  if (!map.infinite && size[0] * size[1] > 0) return [0, 0, ...size];
  const areas = layers.flatMap(({ grid, things }): Area[] => [
    ...things.map(({ bounds }) => bounds),
    ...(grid ? [[...grid.origin, grid.columns * cellSize[0], rowCountOf(grid) * cellSize[1]] as Area] : []),
  ]);
  return areaHolding([[0, 0, ...cellSize], ...areas]);
}

/** Tiled writes the alpha first, and CSS last. */
function cssColor(color: string | undefined): string | undefined {
  return color?.replace(/^#?([\da-f]{2})?([\da-f]{6})$/i, '#$2$1');
}

export async function readTiled(value: unknown, source: FileSource): Promise<LevelFile> {
  const map = inShape(mapSchema, value, 'a map as Tiled saves one');
  if (!ORIENTATIONS.includes(map.orientation))
    throw new ProjectError(
      `Its orientation is ${quote(map.orientation)}, and Scurry's tiles are squares in rows. Only orthogonal and isometric maps come in.`,
    );
  const reading = new Reading();
  const placed = placedLayers(map.layers, map);
  requireSize(placed, { map, reading });
  const isIsometric = map.orientation === 'isometric';
  const cellSize: Vector = [isIsometric ? map.tileheight : map.tilewidth, map.tileheight];
  const context = { map, reading, cellSize, isIsometric, ...(await readLinkedFiles(map, source, reading)) };
  const layers = placed.map((layer) => readLayer(layer, context));
  const area = areaOf(layers, context);
  const { skipped, missing } = reading;
  const warning = isIsometric ? 'It is isometric, so it comes in as seen from above, without its pictures.' : undefined;
  return { layers, area, pageWidth: area[2], background: cssColor(map.backgroundcolor), skipped, missing, warning };
}
