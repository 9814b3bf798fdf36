import type { Tables } from '../../expr/tables.ts';
import type { Wrap } from '../../math/wrap.ts';
import type { GroupRows } from '../population/population.ts';
import { type RowChange, resized } from '../population/row-change.ts';
import { Clearings } from './clearings.ts';
import { ContactLog } from './contact-log.ts';
import { Crowd } from './crowd.ts';
import { Surfaces } from './surfaces.ts';
import { Sweeper } from './sweeper.ts';
import { quietSpeed, SLOP } from './tolerances.ts';

/** Corrects the mover's step: solid agents push one another, and then surfaces stop everyone. */
export class Contacts {
  /** The solid agents, if there are any. */
  crowd?: Crowd;
  private readonly tables: Tables;
  private readonly wrap: Wrap;
  private readonly hasSolidEdges: boolean;
  readonly surfaces: Surfaces;
  private readonly clearings: Clearings;
  private sifted: Int32Array;
  private groups: readonly GroupRows[] = [];
  private readonly sweeper: Sweeper;
  readonly log: ContactLog;
  private solidIds = '';

  constructor(tables: Tables, wrap: Wrap, hasSolidEdges: boolean) {
    this.tables = tables;
    this.wrap = wrap;
    this.hasSolidEdges = hasSolidEdges;
    this.surfaces = new Surfaces(tables, wrap);
    this.clearings = new Clearings(tables, this.surfaces, hasSolidEdges);
    this.sifted = new Int32Array(tables.agents.x.length);
    this.sweeper = new Sweeper(this.surfaces, wrap);
    this.log = new ContactLog(tables.agents);
  }

  moveObstacle(row: number, x: number, y: number): void {
    this.surfaces.moveObstacle(row, x, y);
    this.clearings.invalidate();
  }

  /** Call when the table of obstacles has been replaced. */
  takeObstacles(): void {
    this.surfaces.take(this.tables);
    this.clearings.invalidate();
    // Surfaces have other numbers now.
    if (this.crowd) this.crowd.warmStartImpulses = new Float64Array(0);
  }

  /** The table of groups must be up to date. */
  setGroups(all: readonly GroupRows[]): void {
    this.groups = all;
    const groups = this.solidGroups();
    const ids = groups.map(({ id }) => id).join();
    if (ids === this.solidIds) return;
    this.solidIds = ids;
    this.tables.agents.jostled.fill(0);
    this.crowd = groups.length > 0 ? new Crowd(this.tables, this.surfaces, groups, this.wrap) : undefined;
  }

  followRows(change: RowChange, all: readonly GroupRows[]): void {
    this.groups = all;
    this.sifted = resized(this.sifted, change.count);
    this.clearings.followRows(change);
    this.log.resize();
    this.crowd?.followRows(change, this.solidGroups());
  }

  resolve(): void {
    const { crowd, groups, sifted } = this;
    if (!crowd && this.surfaces.search.size === 0) {
      // What it touched may have just been taken away.
      this.tables.agents.touching.fill(0);
      return;
    }
    if (crowd) this.collide(crowd);
    for (let group = 0; group < groups.length; group++) {
      const { first, end } = groups[group]!;
      if (crowd && this.tables.groups.solid[group]) {
        for (let row = first; row < end; row++) this.moveSolid(row, crowd);
        continue;
      }
      const count = this.clearings.sift(first, end, sifted);
      for (let index = 0; index < count; index++) this.moveFree(sifted[index]!);
    }
    this.log.endStep();
  }

  /** A heap that is too deep is refused. Nobody has been swept by then, so nobody may keep the move. */
  private collide(crowd: Crowd): void {
    try {
      crowd.collide(this.log);
    } catch (refusal) {
      const { x, y, startX, startY } = this.tables.agents;
      x.set(startX);
      y.set(startY);
      throw refusal;
    }
  }

  private solidGroups(): GroupRows[] {
    return this.groups.filter((_, group) => this.tables.groups.solid[group]);
  }

  private moveFree(row: number): void {
    const { agents, groups } = this.tables;
    const { sweeper } = this;
    sweeper.bounce = groups.bounce[agents.group[row]!]!;
    sweeper.quietSpeed = sweeper.bounce > 0 ? quietSpeed(this.tables, row) : 0;
    sweeper.body.velocityX = agents.velocityX[row]!;
    sweeper.body.velocityY = agents.velocityY[row]!;
    if (!this.sweep(row)) return;
    agents.x[row] = sweeper.body.x;
    agents.y[row] = sweeper.body.y;
    agents.velocityX[row] = sweeper.body.velocityX;
    agents.velocityY[row] = sweeper.body.velocityY;
  }

  /** The crowd has already settled its velocity. The sweep is the guarantee that it passes through no surface. */
  private moveSolid(row: number, { travel }: Crowd): void {
    const { sweeper } = this;
    sweeper.bounce = 0;
    sweeper.body.velocityX = travel.x[row]!;
    sweeper.body.velocityY = travel.y[row]!;
    this.sweep(row);
    this.tables.agents.x[row] = sweeper.body.x;
    this.tables.agents.y[row] = sweeper.body.y;
  }

  /** Moves the sweeper's body over the agent's step. Whether it hit anything. */
  private sweep(row: number): boolean {
    const { agents, groups, scene } = this.tables;
    const { sweeper } = this;
    const { body } = sweeper;
    body.x = agents.startX[row]!;
    body.y = agents.startY[row]!;
    body.radius = groups.radius[agents.group[row]!]!;
    const startedOutside = this.bringInside();
    const hit = sweeper.move(scene.dt[0]!) || startedOutside;
    if (hit) this.bringInside();
    if (hit || (agents.touching[row] && sweeper.isNearSurface())) this.log.note(row, hit);
    return hit;
  }

  /** Solid edges are walls, which would as soon keep an agent out as in. Whether it had to be moved. */
  private bringInside(): boolean {
    if (!this.hasSolidEdges) return false;
    const { body } = this.sweeper;
    const { width, height } = this.tables.scene;
    const x = within(body.x, width[0]!, body.radius);
    const y = within(body.y, height[0]!, body.radius);
    if (Math.abs(x - body.x) + Math.abs(y - body.y) <= body.radius * SLOP) return false;
    body.x = x;
    body.y = y;
    return true;
  }
}

function within(coordinate: number, size: number, radius: number): number {
  const margin = Math.min(radius, size / 2);
  return Math.max(margin, Math.min(size - margin, coordinate));
}
