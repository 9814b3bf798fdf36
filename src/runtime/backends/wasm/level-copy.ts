// Keeps an engine's copy of a world's level up to date. Most steps change none of it.
import type { TableName } from '../../../expr/tables.ts';
import type { LaidLevel } from '../../level/laid-level.ts';
import type { World } from '../../world.ts';
import { offsetOf } from './access.ts';
import type { Engine } from './engine.ts';
import type { StructName } from './heap.ts';
import { LAYOUTS } from './kernels.generated.ts';

/** These are replaced whole, and never changed in place. */
const STEADY_TABLES = ['formerObstacles', 'walls', 'waypoints', 'paths', 'fields', 'cells'] as const;

/** Where a world's structs are in an engine. */
export type Addresses = Readonly<
  Record<'tables' | 'contacts' | 'avoider' | 'barriers' | 'tiles' | 'obstacles' | 'walls', number>
>;

export function sendTable({ heap }: Engine, { tables }: Addresses, world: World, name: TableName): void {
  const layout = LAYOUTS.Tables[name];
  heap.sendStruct(tables + layout[0], layout[1] as StructName, world.tables[name]);
}

export class LevelCopy {
  private readonly world: World;
  private readonly engine: Engine;
  private readonly addresses: Addresses;
  private readonly sent = new Map<TableName, object>();
  private surfaces = -1;
  private moves = 0;
  private scenery?: LaidLevel;
  private surveyed?: LaidLevel;

  constructor(world: World, engine: Engine, addresses: Addresses) {
    this.world = world;
    this.engine = engine;
    this.addresses = addresses;
  }

  update(): void {
    const { world, engine, addresses, sent } = this;
    const { level, routes, tables } = world;
    const hasNewSurfaces = level.surfacesVersion !== this.surfaces;
    const hasMoves = level.obstacleMoves !== this.moves;
    if (hasNewSurfaces || hasMoves) {
      sendTable(engine, addresses, world, 'obstacles');
      // With no former obstacles, the present ones stand in.
      sent.delete('formerObstacles');
    }
    for (const name of STEADY_TABLES) {
      if (sent.get(name) !== tables[name]) sendTable(engine, addresses, world, name);
      sent.set(name, tables[name]);
    }
    if (hasNewSurfaces) this.takeSurfaces();
    else if (hasMoves) this.followObstacles();
    if (level.scenery !== this.scenery) engine.heap.sendStruct(addresses.tiles, 'TileGrid', level.scenery.tiles);
    if (routes.surveyed !== this.surveyed)
      engine.heap.sendStruct(addresses.barriers, 'Barriers', routes.atlas.barriers);
    this.surfaces = level.surfacesVersion;
    this.moves = level.obstacleMoves;
    this.scenery = level.scenery;
    this.surveyed = routes.surveyed;
  }

  private takeSurfaces(): void {
    const { addresses, world } = this;
    const { kernels, heap } = this.engine;
    for (const name of ['obstacles', 'walls'] as const) {
      const radii = heap.wordAt(addresses.tables + offsetOf('Tables', name, 'radius'));
      kernels.takeCircles(addresses[name], radii, ...world.periods);
    }
    kernels.takeLevel(addresses.contacts, addresses.tables, ...world.periods, Number(world.scene.edges === 'solid'));
  }

  private followObstacles(): void {
    const { kernels } = this.engine;
    const { x, y } = this.world.tables.obstacles;
    kernels.circlesMoved(this.addresses.obstacles);
    for (let row = 0; row < x.length; row++) kernels.followObstacle(this.addresses.contacts, row, x[row]!, y[row]!);
  }
}
