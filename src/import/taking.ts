// What comes into a scene from a level, as the choices have it. It is in the file's own pixels.
import type { LayerChoice, LayerRole } from '../graph/model/project.ts';
import type { Area, Vector } from '../math/vector.ts';
import type { SceneObstacle, ScenePath, SceneTarget, Tiles, Wall } from '../scene/scene.ts';
import { outlineCount } from '../scene/tiles.ts';
import { own } from '../values/json.ts';
import { limits } from '../values/limits.ts';
import { counted, ProjectError, withCommas } from '../values/wording.ts';
import { type LayerChoices, roleOf } from './choices.ts';
import { cornerOf, type Grid, type Layer, type LevelFile, listedLayers, type Thing } from './level-file.ts';
import { shiftedOutline } from './outlines.ts';
import { requireTileCounts } from './reading.ts';
import { areaOfGrids, gridsOfSquares, type SolidGrid, tilesOf, wallsRound } from './solid-cells.ts';

const LONGEST_ID = 40;
/** "Rat spawn" is where the rats start. */
const SPAWN_WORDS = /spawn(s|ers?)?([\s_-]*(point|area|zone)s?)?/gi;

function idFrom(name: string | undefined, otherwise: string): string {
  const plain = name?.slice(0, LONGEST_ID).normalize('NFD').replace(/\p{M}/gu, '');
  return (
    plain
      ?.match(/[A-Za-z\d]+/g)
      ?.join('-')
      .replace(/^(?=\d)/, `${otherwise}-`) ?? otherwise
  );
}

export function middleOf([x, y, width, height]: Area): Vector {
  return [x + width / 2, y + height / 2];
}

/** The walls, obstacles, paths, targets, spawn areas and tiles that are taken from a level. */
export class Taking {
  readonly walls: Wall[] = [];
  readonly obstacles: SceneObstacle[] = [];
  readonly paths: ScenePath[] = [];
  readonly targets: SceneTarget[] = [];
  /** By the id of a group, which is empty for those that name none. */
  readonly spawns = new Map<string, Area[]>();
  readonly tiles?: Required<Tiles>;
  private readonly tallies = new Map<Layer, Map<string, number>>();
  private readonly solidGrids = new Map<SolidGrid, Layer>();
  private pieces = 0;

  /** Without `makesTiles`, solid cells become walls. Throws a `ProjectError` if it would be past a limit. */
  constructor(level: LevelFile, choices: LayerChoices, makesTiles = true) {
    for (const layer of listedLayers(level)) {
      const choice = own(choices, layer.name);
      this.tallies.set(layer, new Map());
      if (layer.grid) this.takeGrid(layer, layer.grid, choice);
      for (const thing of layer.things) this.takeThing(layer, thing, roleOf(thing, choice));
    }
    const squares = makesTiles ? gridsOfSquares([...this.solidGrids.keys()]) : [];
    for (const [grid, layer] of this.solidGrids) {
      if (squares.includes(grid))
        this.tally(
          layer,
          'solid tile',
          grid.cells.reduce((count, cell) => count + Number(grid.isSolid[cell]), 0),
        );
      else for (const wall of wallsRound(grid)) this.addWall(layer, wall);
    }
    this.tiles = squares.length > 0 ? checkedTiles(squares) : undefined;
  }

  get hasSolid(): boolean {
    return this.walls.length + this.obstacles.length > 0 || this.tiles !== undefined;
  }

  /** Such as "58 walls, 1 path". It is empty for a layer that gives nothing. */
  summaryOf(layer: Layer): string {
    return Array.from(this.tallies.get(layer) ?? [], ([noun, count]) => counted(count, noun)).join(', ');
  }

  private tally(layer: Layer, noun: string, count = 1): void {
    const tallies = this.tallies.get(layer)!;
    tallies.set(noun, (tallies.get(noun) ?? 0) + count);
  }

  private add<Item>(layer: Layer, noun: string, list: Item[], item: Item, pieces = 1): void {
    this.pieces += pieces;
    if (this.pieces > limits.obstacles)
      throw new ProjectError(
        `That is more than the limit of ${withCommas(limits.obstacles)} obstacles, straight pieces and places. Leave out the layers that are only art.`,
      );
    list.push(item);
    this.tally(layer, noun);
  }

  private addWall(layer: Layer, wall: Wall): void {
    this.add(layer, 'wall', this.walls, wall, wall.points.length - Number(!wall.closed));
  }

  private takeThing(layer: Layer, { kind, name, outlines, bounds }: Omit<Thing, 'guess'>, role: LayerRole): void {
    if (role === 'targets')
      this.add(layer, 'target', this.targets, { id: idFrom(name, 'point'), position: middleOf(bounds) });
    if (role === 'spawns') {
      const group = (name === undefined ? layer.name : kind).replace(SPAWN_WORDS, '');
      const id = /[A-Za-z]/.test(group) ? idFrom(group, 'group') : '';
      if (!this.spawns.has(id)) this.spawns.set(id, []);
      this.add(layer, 'spawn area', this.spawns.get(id)!, bounds);
    }
    for (const { circle, ...chain } of outlines) {
      if (role === 'paths')
        this.add(layer, 'path', this.paths, { id: idFrom(name, 'path'), ...chain }, chain.points.length);
      else if (role === 'solid' && circle) this.add(layer, 'obstacle', this.obstacles, circle);
      else if (role === 'solid') this.addWall(layer, chain);
    }
  }

  private takeGrid(layer: Layer, grid: Grid, choice: LayerChoice | undefined): void {
    const roles = grid.tiles.map((tile) => roleOf(tile, choice));
    const isSolid = [false, ...grid.tiles.map(({ outlines }, index) => roles[index] === 'solid' && !outlines)];
    if (isSolid.includes(true)) this.solidGrids.set({ ...grid, isSolid }, layer);
    const isThing = [false, ...roles.map((role, index) => role !== 'none' && !isSolid[index + 1])];
    for (let index = 0; index < grid.cells.length; index++) {
      const cell = grid.cells[index]!;
      if (!isThing[cell]) continue;
      const { kind, outlines = [] } = grid.tiles[cell - 1]!;
      const corner = cornerOf(grid, index);
      const placed = outlines.map((outline) => shiftedOutline(outline, corner));
      this.takeThing(layer, { kind, outlines: placed, bounds: [...corner, ...grid.cellSize] }, roles[cell - 1]!);
    }
  }
}

function checkedTiles(grids: readonly SolidGrid[]): Required<Tiles> {
  const [, , columns, rows] = areaOfGrids(grids);
  requireTileCounts(columns, rows);
  const tiles = tilesOf(grids);
  if (outlineCount(tiles) > limits.tileEdges)
    throw new ProjectError(
      `The outline of those tiles has more than the limit of ${withCommas(limits.tileEdges)} straight pieces.`,
    );
  return tiles;
}
