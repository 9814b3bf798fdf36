// The names that every exported class may have, whatever its project.
import type { Type } from './engine/tree.ts';
import { camelCase } from './names.ts';

/** Each is declared only if it is used. */
export const PRIVATE_MEMBERS: Readonly<Partial<Record<string, { type: Type; initial?: number | boolean }>>> = {
  drift: { type: 'number', initial: 0 },
  agents: { type: { listOf: 'Agent' } },
  tables: { type: { struct: 'Tables' } },
  groupStates: { type: { listOf: 'GroupState' } },
  level: { type: { struct: 'Level' } },
  keptWalls: { type: { struct: 'KeptWalls' } },
  tiles: { type: { struct: 'TileGrid' } },
  obstacleSearch: { type: { struct: 'CircleSearch' } },
  wallSearch: { type: { struct: 'CircleSearch' } },
  collisions: { type: { struct: 'Contacts' } },
  atlas: { type: { struct: 'Atlas' } },
  avoider: { type: { struct: 'Avoider' } },
  router: { type: { struct: 'Router' } },
  fates: { type: { struct: 'Fates' } },
  nursery: { type: { struct: 'Nursery' } },
  wavesFrom: { type: 'number', initial: Infinity },
  wavesUntil: { type: 'number', initial: -1 },
  overheard: { type: 'Float64Array' },
  rowsBefore: { type: 'Int32Array' },
  arePathsLaid: { type: 'boolean', initial: false },
  areFieldsFilled: { type: 'boolean', initial: false },
  projectObstacles: { type: { struct: 'ObstacleTable' } },
  projectWalls: { type: { struct: 'WallTable' } },
  projectTiles: { type: { struct: 'TileGrid' } },
};

/** Locals that a method has only if it uses them, and what each stands for. */
export const SHORTHANDS: Readonly<Record<string, string>> = {
  agentTable: 'this.tables.agents',
  groupTable: 'this.tables.groups',
  obstacleTable: 'this.tables.obstacles',
  wallTable: 'this.tables.walls',
  waypointTable: 'this.tables.waypoints',
  pathTable: 'this.tables.paths',
  fieldTable: 'this.tables.fields',
  cellTable: 'this.tables.cells',
  noticeTable: 'this.tables.notices',
  tripTable: 'this.tables.trips',
  sceneTable: 'this.tables.scene',
  groupState: 'this.groupStates[group.row]',
};

/** The public fields and the methods whose names have several words, as do those that are made from ids. */
export const FIXED_NAMES =
  `contactEvents tooPacked canSee rayCaster findRoute routeFinder hasRouteFinder askRoute planRoutes answerQuests setDoor setTile moveObstacle stateOf stateNumber noteEvent noteEntered clearEvents wallCount tripCount loadScene loadLevel addAgent addAgents removeAgent
  setTarget setObstacles addWall clearWalls setSize setPath setParameter setVectorParameter setOwnParameter
  setOwnVectorParameter clearOwnParameter setOwnTarget clearOwnTarget setOwnPath clearOwnPath readSignal thinkAll listAgents
  removeGone noteGone dropGone spawnWaves bringWave noteSpawned gatherAgents followLevel layPaths fillFields noteContact askSight removedAgents itemAt sizeOf dueCount`.split(
    /\s+/,
  );

/** Its own code names these with nothing before them in C++ and GDScript, so a local must not hide one. */
const PUBLIC_FIELDS = new Set('settings groups targets obstacles time steps dt scale width height'.split(' '));

export function unhidingName(local: string): string {
  return PUBLIC_FIELDS.has(local) ? camelCase('the', local) : local;
}
