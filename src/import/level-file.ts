// What a level file holds, in its own pixels, before the user has said what each part is for.
import type { Matrix } from 'transformation-matrix';
import type { LayerRole } from '../graph/model/project.ts';
import type { Area, Vector } from '../math/vector.ts';
import type { Chain, SceneObstacle } from '../scene/scene.ts';

export interface Outline extends Chain {
  /** If it is round: the obstacle that it is when it is solid. */
  readonly circle?: SceneObstacle;
}

/** A piece of an image, where the level's editor draws it. */
export interface Stamp {
  /** Its path from the level's folder. */
  readonly image: string;
  /** Left out, it is the whole image. An old tileset does not say how many tiles are in a row. */
  sourceIn?(imageWidth: number): Area;
  /** From the piece's own pixels. */
  readonly placing: Matrix;
  readonly opacity?: number;
  /** A colour of the image that stands for no colour, such as "ff00ff". */
  readonly transparent?: string;
}

/** A tile or a thing. Those of one kind in one layer are chosen together. */
export interface Part {
  readonly kind: string;
  /** What the file says that it is for. */
  readonly guess: LayerRole;
}

/** An object of a map, an entity, or a shape of a drawing. */
export interface Thing extends Part {
  readonly name?: string;
  /** A point has none. */
  readonly outlines: readonly Outline[];
  readonly bounds: Area;
}

/** Its places are from the top left corner of its cell. */
export interface Tile extends Part {
  /** Left out, it fills its cell. */
  readonly outlines?: readonly Outline[];
  readonly stamp?: Stamp;
}

export interface Grid {
  readonly origin: Vector;
  readonly cellSize: Vector;
  readonly columns: number;
  /** Row by row: 0 for an empty cell, and otherwise one more than a place in `tiles`. */
  readonly cells: Uint16Array;
  readonly tiles: readonly Tile[];
}

export interface Layer {
  /** No other layer has it. Those of its groups come first, with slashes. */
  readonly name: string;
  readonly things: readonly Thing[];
  readonly grid?: Grid;
  /** The pictures that belong to no tile of its grid. */
  readonly stamps?: readonly Stamp[];
  /** 0 for a hidden layer. Left out, it is 1. */
  readonly opacity?: number;
}

export interface LevelFile {
  /** The lowest first. */
  readonly layers: readonly Layer[];
  /** What the scene is to cover. */
  readonly area: Area;
  /** Of the page or the map alone. */
  readonly pageWidth: number;
  /** Only when the file gives its size in real units. */
  readonly metresPerPixel?: number;
  /** As CSS writes it. */
  readonly background?: string;
  /** For a file that holds several levels: their names, and that of the one that was read. */
  readonly levels?: { readonly all: readonly string[]; readonly read: string };
  /** Such as "2 texts". */
  readonly skipped: readonly string[];
  /** The paths of the tilesets, templates and levels that it names and that are not there. */
  readonly missing: readonly string[];
  readonly warning?: string;
}

export function rowCountOf({ cells, columns }: Grid): number {
  return cells.length / columns;
}

/** The top left corner of a cell. */
export function cornerOf({ origin, cellSize, columns }: Grid, index: number): Vector {
  return [origin[0] + (index % columns) * cellSize[0], origin[1] + Math.floor(index / columns) * cellSize[1]];
}

/** Those that have something to choose. The others only have pictures. */
export function listedLayers({ layers }: LevelFile): Layer[] {
  return layers.filter(({ things, grid }) => things.length > 0 || (grid?.tiles.length ?? 0) > 0);
}
