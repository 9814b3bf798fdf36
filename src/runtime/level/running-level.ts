// A world's obstacles, doors and tiles as they are now. Changes wait until they are needed, and are then made together.
import { dequal } from 'dequal';
import type { Table } from '../../expr/tables.ts';
import { followObstacle } from '../../kernels/contacts/contacts.ts';
import type { Vector } from '../../math/vector.ts';
import type { FullScene } from '../../scene/defaults.ts';
import { type Doors, isOpenWith, withDoorsAs } from '../../scene/doors.ts';
import type { Wall } from '../../scene/scene.ts';
import { columnCount, isSolidTile, rowWith } from '../../scene/tiles.ts';
import { placeObstacles } from '../placing/place-obstacles.ts';
import type { World } from '../world.ts';
import { type LaidLevel, layLevel } from './laid-level.ts';

/** What the level has that its plan does not. None of it is changed in place, so snapshots share it. */
export interface LevelState {
  readonly obstacles: Table<'obstacles'>;
  /** The obstacles that routes and fields go by. They were so at the first step after the level last changed. */
  readonly surveyed: Table<'obstacles'>;
  /** Where the obstacles were in the last step, unless they have been replaced since. */
  readonly former?: Table<'obstacles'>;
  readonly tiles: FullScene['tiles'];
  /** Those that a player has touched. */
  readonly doors: Doors;
  /** Whether the level has changed since the last step. */
  readonly isNew: boolean;
}

/** What the tables were last laid from. */
interface Laid extends Pick<LevelState, 'surveyed' | 'tiles' | 'doors'> {
  readonly walls: readonly Wall[];
}

export class RunningLevel {
  scenery: LaidLevel;
  /** Of the tiles. */
  columnCount: number;
  /** These count the times that obstacles or walls were replaced, and that an obstacle was moved. */
  surfacesVersion = 0;
  obstacleMoves = 0;
  private readonly world: World;
  private state: Omit<LevelState, 'obstacles'>;
  /** A copy of the world's table of obstacles, until one moves. */
  private obstaclesCopy?: Table<'obstacles'>;
  private laid: Laid;

  constructor(world: World) {
    const { scene } = world;
    this.world = world;
    this.state = { surveyed: this.obstacles, tiles: scene.tiles, doors: {}, isNew: false };
    this.columnCount = columnCount(scene.tiles);
    this.laid = { ...this.state, walls: scene.walls };
    this.scenery = this.lay();
  }

  get tiles(): FullScene['tiles'] {
    return this.state.tiles;
  }

  /** The plan's, with each door as it is now. */
  get walls(): Wall[] {
    return withDoorsAs(this.world.scene.walls, this.doors);
  }

  get isNew(): boolean {
    return this.state.isNew;
  }

  get kept(): LevelState {
    return { ...this.state, obstacles: this.obstacles };
  }

  set kept({ obstacles, ...state }: LevelState) {
    this.takeObstacles(obstacles);
    this.state = state;
    this.columnCount = columnCount(state.tiles);
    this.applyChanges();
  }

  private get doors(): Doors {
    return this.state.doors;
  }

  private get obstacles(): Table<'obstacles'> {
    this.obstaclesCopy ??= structuredClone(this.world.tables.obstacles);
    return this.obstaclesCopy;
  }

  /** Senses and contacts follow it. Routes and fields do so only when the level next changes. */
  moveObstacle(row: number, [x, y]: Vector): void {
    const { tables, searches, contacts } = this.world;
    this.obstaclesCopy = undefined;
    tables.obstacles.x[row] = x;
    tables.obstacles.y[row] = y;
    this.obstacleMoves++;
    searches.obstaclesMoved();
    followObstacle(contacts.state, row, x, y);
  }

  /** The table must not be changed afterwards. */
  replaceObstacles(obstacles: Table<'obstacles'>): void {
    this.takeObstacles(obstacles);
    this.state = { ...this.state, former: undefined };
    if (!dequal(obstacles, this.state.surveyed)) this.change({});
  }

  setTile(column: number, row: number, isSolid: boolean): void {
    const { tiles } = this.state;
    if (isSolidTile(tiles, column, row) === isSolid) return;
    this.change({ tiles: { ...tiles, rows: tiles.rows.with(row, rowWith(tiles.rows[row]!, column, isSolid)) } });
  }

  /** An id that no wall has is passed over. */
  setDoors(wanted: Doors): void {
    const doors = { ...this.doors, ...wanted };
    if (this.world.scene.walls.some((wall) => isOpenWith(doors, wall) !== isOpenWith(this.doors, wall)))
      this.change({ doors });
  }

  /** These doors are as the plan has them again. */
  resetDoors(isReset: (id: string) => boolean): void {
    const kept = Object.entries(this.doors).filter(([id]) => !isReset(id));
    if (kept.length < Object.keys(this.doors).length) this.change({ doors: Object.fromEntries(kept) });
  }

  /** Takes up whatever the world's new plan has changed, and leaves the rest as the run has made it. */
  followPlan(before: FullScene): void {
    const { scene } = this.world;
    if (!dequal([scene.obstacles, scene.obstacleScatter], [before.obstacles, before.obstacleScatter]))
      this.replaceObstacles(placeObstacles(scene));
    if (!dequal(scene.tiles, before.tiles)) {
      this.change({ tiles: scene.tiles });
      this.columnCount = columnCount(scene.tiles);
    }
    if (dequal(scene.walls, before.walls)) return;
    const isOpenIn = ({ walls }: FullScene, id: string): boolean | undefined =>
      walls.find((wall) => wall.id === id)?.open;
    this.resetDoors((id) => isOpenIn(scene, id) !== isOpenIn(before, id));
    this.change({});
  }

  /** Doing so early, or twice, changes nothing. */
  applyChanges(): void {
    const { world, laid } = this;
    world.tables.formerObstacles = this.state.former ?? world.tables.obstacles;
    if (this.isNew) this.state = { ...this.state, surveyed: this.obstacles };
    const { surveyed, tiles, doors } = this.state;
    const { walls } = world.scene;
    if (surveyed === laid.surveyed && tiles === laid.tiles && doors === laid.doors && walls === laid.walls) return;
    this.laid = { surveyed, tiles, doors, walls };
    // A worker's plans are copies, in which all is new and little is different.
    if (!dequal(this.laid, { surveyed: laid.surveyed, tiles: laid.tiles, doors: laid.doors, walls: laid.walls }))
      this.scenery = this.lay();
  }

  endStep(): void {
    if (this.isNew || this.state.former !== this.obstacles)
      this.state = { ...this.state, former: this.obstacles, isNew: false };
  }

  private change(part: Partial<LevelState>): void {
    this.state = { ...this.state, ...part, isNew: true };
  }

  private takeObstacles(obstacles: Table<'obstacles'>): void {
    if (obstacles === this.obstaclesCopy) return;
    this.obstaclesCopy = obstacles;
    this.world.tables.obstacles = structuredClone(obstacles);
    this.world.searches.takeObstacles();
    this.takeSurfaces();
  }

  private takeSurfaces(): void {
    const { contacts, periods, scene } = this.world;
    this.surfacesVersion++;
    contacts.takeLevel(periods, scene.edges === 'solid');
  }

  private lay(): LaidLevel {
    const { scene, tables, searches, fields, plan } = this.world;
    const scenery = layLevel({ ...scene, walls: this.walls, tiles: this.tiles }, this.state.surveyed);
    tables.walls = scenery.walls;
    searches.takeWalls();
    this.takeSurfaces();
    fields.update(plan, scenery);
    return scenery;
  }
}
