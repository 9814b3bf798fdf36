// A world's routes: the kernel, with what the library adds for its brains' memories, its game and its snapshots.
import type { Table } from '../../expr/tables.ts';
import { Atlas, findChart, surveyLevel } from '../../kernels/routes/atlas.ts';
import { aimXOf, aimYOf } from '../../kernels/routes/following.ts';
import {
  claimTrip,
  noteGoal,
  noteTraveller,
  Router,
  serveTrips,
  startRouter,
  takeCorners,
  wantsCorners,
} from '../../kernels/routes/router.ts';
import { Trip } from '../../kernels/routes/trip.ts';
import type { Vector } from '../../math/vector.ts';
import type { RunningGroup, TripColumns } from '../running-group.ts';
import type { World } from '../world.ts';
import type { LaidLevel } from './laid-level.ts';

/** Plain copies. */
export interface KeptRoutes {
  readonly router: Router;
  readonly table: Table<'trips'>;
}

/** About what an object takes for each of its numbers. */
const BYTES_PER_FIELD = 16;

export function bytesOfRoutes(kept: unknown): number {
  if (ArrayBuffer.isView(kept)) return kept.byteLength;
  if (typeof kept !== 'object' || kept === null) return BYTES_PER_FIELD;
  return Object.values(kept).reduce((total: number, part) => total + bytesOfRoutes(part), 0);
}

/** Fills a struct from a plain copy of one, so that it keeps the shape that V8 has optimised the kernels for. */
function refill<Struct extends object>(struct: Struct, copy: Struct): Struct {
  for (const key of Object.keys(struct) as (keyof Struct)[]) {
    const value = copy[key];
    if (value instanceof Float64Array || value instanceof Int32Array) struct[key] = value.slice() as typeof value;
    else if (typeof value !== 'object') struct[key] = value;
    else if (!Array.isArray(value)) refill(struct[key] as object, value as object);
  }
  return struct;
}

export class RunningRoutes {
  readonly atlas = new Atlas();
  readonly router = new Router();
  /** What the atlas is of. */
  surveyed?: LaidLevel;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    startRouter(this.router, world.tables.trips);
  }

  get kept(): KeptRoutes {
    return structuredClone({ router: this.router, table: this.world.tables.trips });
  }

  set kept({ router, table }: KeptRoutes) {
    refill(this.router, router).trips = router.trips.map((trip) => refill(new Trip(), trip));
    refill(this.world.tables.trips, table);
  }

  /** Brings the atlas up to date with the level, if a brain needs it. */
  survey(): void {
    const { level, groups, periods, tables } = this.world;
    if (level.scenery === this.surveyed || !groups.some(({ trips }) => trips.length > 0)) return;
    this.surveyed = level.scenery;
    surveyLevel(this.atlas, level.scenery.obstacles, level.scenery.walls, ...periods);
    for (const { trips, binding } of groups)
      if (trips.length > 0) findChart(this.atlas, tables.groups.radius[binding.group]!);
  }

  /** Call at the end of a step. */
  serve(): void {
    const { router, world } = this;
    const { findRoute } = world.answers;
    for (const group of world.groups) for (const columns of group.trips) this.noteTrips(group, columns);
    router.hasNewLevel = world.level.isNew;
    router.isForGame = findRoute !== undefined;
    serveTrips(router, this.atlas, world.tables, world.steps);
    if (!findRoute) return;
    for (const [slot, trip] of router.trips.entries())
      if (wantsCorners(trip)) takeCorners(trip, world.tables, slot, findRoute(trip.row, trip.goalX, trip.goalY).flat());
  }

  /** The points that the trip in a slot has yet to pass. */
  routeIn(slot: number): Vector[] {
    const trip = this.router.trips[slot];
    if (!trip) return [];
    return Array.from({ length: Math.max(0, trip.pointCount - trip.next) }, (_, index) => {
      const isTight = index === 0 && trip.isTight;
      return [aimXOf(trip, trip.next + index, isTight), aimYOf(trip, trip.next + index, isTight)];
    });
  }

  private noteTrips(
    { first, end, binding }: RunningGroup,
    { slot, errand, goalX, goalY, stopRadius }: TripColumns,
  ): void {
    const { router } = this;
    const { agents, trips: table } = this.world.tables;
    const { serial, x, y, velocityX, velocityY } = agents;
    for (let row = first; row < end; row++) {
      const index = row - first;
      if (errand[index] === 0 && slot[index] === 0) continue;
      const claimed = errand[index] === 0 ? 0 : claimTrip(router, table, slot[index]!, binding.group, row);
      if (claimed !== slot[index]) this.world.memoryEdits++;
      slot[index] = claimed;
      if (claimed === 0) continue;
      noteTraveller(router.trips[claimed]!, serial[row]!, x[row]!, y[row]!, velocityX[row]!, velocityY[row]!);
      noteGoal(router.trips[claimed]!, errand[index]!, goalX[index]!, goalY[index]!, stopRadius[index]!);
    }
  }
}
