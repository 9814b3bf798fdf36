// What is round one agent: the nearest agents and obstacles, as discs, and the nearest points of the walls.
import { clamped, divide, greater, magnitude, shortest } from '../arithmetic.ts';
import { type CircleSearch, findCircles } from '../search/circle-search.ts';
import { aim, findPoints, type PointSearch } from '../search/point-search.ts';
import type { Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { offerRow, Shortlist, startShortlist } from './shortlist.ts';
import { accelerationOf, fractionOf, KEY_RANGE, standingOf, Walker, wayLeftOf } from './walker.ts';

const ROOT_KEY_RANGE = 65536;

/** Another agent, or an obstacle. */
export class Disc {
  /** From the walker, and the same as a length and a unit vector. */
  x = 0.5;
  y = 0.5;
  distance = 0.5;
  towardsX = 0.5;
  towardsY = 0.5;
  /** Its radius and the walker's. */
  touching = 0.5;
  velocityX = 0.5;
  velocityY = 0.5;
  speed = 0.5;
  acceleration = 0.5;
  /** The velocity that it would like. */
  wishX = 0.5;
  wishY = 0.5;
  wishSpeed = 0.5;
  /** The rest means nothing unless it keeps clear too. */
  givesWay = false;
  /** How much of the avoiding falls to the walker: 1 between equals, and 2 for all of it. */
  duty = 0.5;
  wayLeft = 0.5;
  /** Whether it is making for the walker's own goal. */
  isCompany = false;
}

export class Surroundings {
  walker = new Walker();
  shortlist = new Shortlist();
  discs: Disc[] = [];
  discCount: Int = 0;
  /** As of the last `gapToWall`: the unit vector from the walker to the wall. */
  towardsX = 0.5;
  towardsY = 0.5;
}

/** It is one that keeps its course. Gives its place in the list. */
function addDisc(
  around: Surroundings,
  x: number,
  y: number,
  radius: number,
  velocityX: number,
  velocityY: number,
): Int {
  const { walker, discCount } = around;
  if (around.discs.length === discCount) around.discs.push(new Disc());
  const disc = around.discs[discCount]!;
  disc.x = shortest(x - walker.x, walker.periodX);
  disc.y = shortest(y - walker.y, walker.periodY);
  disc.distance = magnitude(disc.x, disc.y);
  disc.towardsX = divide(disc.x, disc.distance);
  disc.towardsY = divide(disc.y, disc.distance);
  disc.touching = walker.radius + radius;
  disc.velocityX = velocityX;
  disc.velocityY = velocityY;
  disc.speed = magnitude(velocityX, velocityY);
  disc.acceleration = walker.acceleration;
  disc.wishX = velocityX;
  disc.wishY = velocityY;
  disc.wishSpeed = disc.speed;
  disc.givesWay = false;
  around.discCount++;
  return discCount;
}

/** Two on the very same spot part in opposite directions, and each pair in its own. */
function partFrom(disc: Disc, key: number, ownKey: number): void {
  const x = fractionOf(key / KEY_RANGE) - fractionOf(ownKey / KEY_RANGE);
  const y = fractionOf(key / ROOT_KEY_RANGE) - fractionOf(ownKey / ROOT_KEY_RANGE);
  disc.towardsX = divide(x, magnitude(x, y));
  disc.towardsY = divide(y, magnitude(x, y));
}

function addAgentDisc(around: Surroundings, tables: Tables, row: Int): void {
  const { agents, notices } = tables;
  const { walker } = around;
  const group = agents.group[row]! | 0;
  const radius = tables.groups.radius[group]!;
  const index = addDisc(around, agents.x[row]!, agents.y[row]!, radius, agents.velocityX[row]!, agents.velocityY[row]!);
  const disc = around.discs[index]!;
  if (disc.distance === 0) partFrom(disc, agents.key[row]!, agents.key[walker.row]!);
  if (notices.givesWay[row] === 0) return;
  disc.givesWay = true;
  disc.acceleration = accelerationOf(tables, group);
  disc.wishX = notices.wishX[row]!;
  disc.wishY = notices.wishY[row]!;
  disc.wishSpeed = magnitude(disc.wishX, disc.wishY);
  const standing = standingOf(tables, row);
  disc.duty = standing + walker.standing > 0 ? (2 * standing) / (standing + walker.standing) : 1;
  disc.wayLeft = wayLeftOf(tables, row);
  const across = notices.goalX[row]! - notices.goalX[walker.row]!;
  const down = notices.goalY[row]! - notices.goalY[walker.row]!;
  const haveGoals = notices.hasGoal[row]! * notices.hasGoal[walker.row]! > 0;
  disc.isCompany = haveGoals && across * across + down * down < disc.touching * disc.touching;
}

/** Whether the walker wants to reach agents of another group, which it never would if it kept clear of them. */
function isSought(tables: Tables, walker: Int, group: number): boolean {
  const { preyGroup, goalGroup } = tables.notices;
  return (preyGroup[walker] === group + 1 || goalGroup[walker] === group + 1) && tables.agents.group[walker] !== group;
}

/** Adds the nearest few within a gap. No agent is larger than `largest`. */
export function findAgentDiscs(
  around: Surroundings,
  tables: Tables,
  search: PointSearch,
  most: Int,
  gapLimit: number,
  largest: number,
): void {
  const { walker, shortlist } = around;
  const { x, y, group } = tables.agents;
  const { radius } = tables.groups;
  aim(search.query, walker.x, walker.y, gapLimit + walker.radius + largest);
  const count = findPoints(search, x, y);
  startShortlist(shortlist, most, gapLimit);
  for (let index = 0; index < count; index++) {
    const row = search.found[index]!;
    const across = shortest(x[row]! - walker.x, walker.periodX);
    const down = shortest(y[row]! - walker.y, walker.periodY);
    const gap = Math.sqrt(across * across + down * down) - walker.radius - radius[group[row]! | 0]!;
    if (gap <= shortlist.gapLimit && row !== walker.row && !isSought(tables, walker.row, group[row]!))
      offerRow(shortlist, row, gap);
  }
  const listed = shortlist.count;
  for (let index = 0; index < listed; index++) addAgentDisc(around, tables, shortlist.rows[index]!);
}

/** An obstacle's velocity is how far it has been moved since the last step. */
export function findObstacleDiscs(
  around: Surroundings,
  tables: Tables,
  search: CircleSearch,
  most: Int,
  gapLimit: number,
): void {
  const { walker, shortlist } = around;
  const { x, y, radius } = tables.obstacles;
  const former = tables.formerObstacles;
  aim(search.query, walker.x, walker.y, gapLimit + walker.radius);
  const count = findCircles(search, x, y);
  startShortlist(shortlist, most, gapLimit);
  for (let index = 0; index < count; index++) {
    const row = search.found[index]!;
    const distance = magnitude(
      shortest(x[row]! - walker.x, walker.periodX),
      shortest(y[row]! - walker.y, walker.periodY),
    );
    const gap = distance - walker.radius - radius[row]!;
    if (gap <= shortlist.gapLimit && distance > 0) offerRow(shortlist, row, gap);
  }
  const listed = shortlist.count;
  for (let index = 0; index < listed; index++) {
    const row = shortlist.rows[index]!;
    const velocityX = divide(shortest(x[row]! - former.x[row]!, walker.periodX), tables.scene.dt[0]!);
    const velocityY = divide(shortest(y[row]! - former.y[row]!, walker.periodY), tables.scene.dt[0]!);
    addDisc(around, x[row]!, y[row]!, radius[row]!, velocityX, velocityY);
  }
}

export function gapToWall(around: Surroundings, tables: Tables, row: Int): number {
  const { walker } = around;
  const { x, y, alongX, alongY, radius } = tables.walls;
  const across = shortest(x[row]! - walker.x, walker.periodX);
  const down = shortest(y[row]! - walker.y, walker.periodY);
  const along = clamped(across * alongX[row]! + down * alongY[row]!, -radius[row]!, radius[row]!);
  const towardsX = across - alongX[row]! * along;
  const towardsY = down - alongY[row]! * along;
  const distance = magnitude(towardsX, towardsY);
  around.towardsX = divide(towardsX, distance);
  around.towardsY = divide(towardsY, distance);
  return greater(distance - walker.radius, 0);
}

/** Leaves the nearest few within a gap in the shortlist. */
export function findWalls(
  around: Surroundings,
  tables: Tables,
  search: CircleSearch,
  most: Int,
  gapLimit: number,
): void {
  const { walker, shortlist } = around;
  const { walls } = tables;
  aim(search.query, walker.x, walker.y, gapLimit + walker.radius);
  const count = findCircles(search, walls.x, walls.y);
  startShortlist(shortlist, most, gapLimit);
  for (let index = 0; index < count; index++) {
    const row = search.found[index]!;
    const gap = gapToWall(around, tables, row);
    if (gap <= shortlist.gapLimit && walls.solid[row]! > 0) offerRow(shortlist, row, gap);
  }
}
