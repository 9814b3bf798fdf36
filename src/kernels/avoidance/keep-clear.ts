// One think of a Keep clear node. Its manners turn the wish aside, and its limits then rule out whatever would hit.
import { clamped, divide, greater, lesser, magnitude } from '../arithmetic.ts';
import type { CircleSearch } from '../search/circle-search.ts';
import type { PointSearch } from '../search/point-search.ts';
import { grown, type Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { keepWithinForce, keepWithinTurn } from './body-limits.ts';
import { addHalfPlane, chooseVelocity, clearHalfPlanes, HalfPlanes } from './half-planes.ts';
import { addParting, addVelocityObstacle, approachSpeed, closingSpeed } from './limits.ts';
import { Manners, mindAgent, mindWall, startManners, takeUpLean } from './manners.ts';
import { noteBlock, Patience, retreatOf, startPatience, wearPatience } from './patience.ts';
import { type Disc, findAgentDiscs, findObstacleDiscs, findWalls, gapToWall, Surroundings } from './surroundings.ts';
import { takeWalker } from './walker.ts';

/** The parts of a node's answer: the velocity, and what it keeps for its next think. */
export const CLEAR_X: Int = 0;
export const CLEAR_Y: Int = 1;
export const CLEAR_IS_CHANGED: Int = 2;
export const CLEAR_LEAN: Int = 3;
export const CLEAR_DETOUR: Int = 4;
export const CLEAR_WAITING: Int = 5;
export const CLEAR_CROWDING: Int = 6;
export const CLEAR_SIGHT: Int = 7;
const CLEAR_PARTS: Int = 8;

const MOST_NEIGHBOURS: Int = 10;
const MOST_OBSTACLES: Int = 6;
const MOST_WALLS: Int = 8;
/** In its radii. From right against a corner, a route round it would be out of sight. */
const WALL_ROOM = 0.02;
/** In beats at its max speed: how far it sees. */
const SIGHT = 6;
/** In a crowd it looks only this much farther than the last of its neighbours was. */
const SPARE_SIGHT = 1.3;
/** These are in beats. While it is hindered it takes up its wish gently, and it stays so for a while. */
const EASING_TIME = 0.45;
const CALMING_TIME = 4;
/** Manners that change its wish by this share of its max speed take over from the brain's own force. */
const TAKING_OVER = 0.1;
/** Less of that is only rounding. */
const NO_TURN = 1e-9;

export class Avoider {
  around = new Surroundings();
  manners = new Manners();
  patience = new Patience();
  planes = new HalfPlanes();
  /** The wish, once manners and patience have turned it. */
  turnedX = 0.5;
  turnedY = 0.5;
  /** Of any group. */
  largestRadius = 0.5;
  /** Each node of a brain has a slot. */
  answers: Float64Array = new Float64Array(0);
}

/** Call before the thinks of a step. */
export function prepareAvoider(avoider: Avoider, tables: Tables): void {
  const { radius } = tables.groups;
  const count = radius.length;
  avoider.largestRadius = 0;
  for (let group = 0; group < count; group++) avoider.largestRadius = greater(avoider.largestRadius, radius[group]!);
}

/** Walls come first, since nothing may make it give one up. */
function limitByWalls(avoider: Avoider, tables: Tables, search: CircleSearch): void {
  const { around, planes } = avoider;
  const { walker, shortlist } = around;
  findWalls(around, tables, search, MOST_WALLS, walker.maxSpeed * walker.beat);
  const { count } = shortlist;
  for (let index = 0; index < count; index++) {
    const gap = gapToWall(around, tables, shortlist.rows[index]!);
    addHalfPlane(planes, around.towardsX, around.towardsY, closingSpeed(walker, gap - walker.radius * WALL_ROOM));
    mindWall(avoider.manners, walker, around.towardsX, around.towardsY, gap);
  }
}

/** Gives how far it is to look for agents in its next think. */
function lookRound(
  avoider: Avoider,
  tables: Tables,
  agents: PointSearch,
  obstacles: CircleSearch,
  sight: number,
): number {
  const { around } = avoider;
  const { walker, shortlist } = around;
  const farthest = walker.maxSpeed * walker.beat * SIGHT;
  const gapLimit = sight > 0 ? lesser(sight, farthest) : farthest;
  around.discCount = 0;
  findObstacleDiscs(around, tables, obstacles, MOST_OBSTACLES, farthest);
  findAgentDiscs(around, tables, agents, MOST_NEIGHBOURS, gapLimit, avoider.largestRadius);
  return greater(shortlist.gapLimit, 0) * SPARE_SIGHT + walker.radius;
}

/** There is no sense in going round what it is making for, or what stands beyond that. What comes at it is another matter. */
function isAtGoal(avoider: Avoider, disc: Disc): boolean {
  const { wayX, wayY } = avoider.manners;
  const { wayLeft } = avoider.around.walker;
  if (disc.speed === 0 && disc.distance - disc.touching > wayLeft) return true;
  if (disc.velocityX * disc.x + disc.velocityY * disc.y < 0) return false;
  return magnitude(disc.x - wayX * wayLeft, disc.y - wayY * wayLeft) < disc.touching;
}

function mindDiscs(avoider: Avoider): void {
  const { around, planes, manners, patience } = avoider;
  const { walker, discs, discCount } = around;
  for (let index = 0; index < discCount; index++) {
    const disc = discs[index]!;
    const allowed = approachSpeed(walker, disc);
    addHalfPlane(planes, disc.towardsX, disc.towardsY, allowed);
    if (disc.givesWay) mindAgent(manners, walker, disc);
    if (disc.givesWay || !isAtGoal(avoider, disc)) noteBlock(patience, manners, walker, disc, allowed);
  }
  planes.firmCount = planes.count;
  for (let index = 0; index < discCount; index++) {
    const disc = discs[index]!;
    if (disc.givesWay) addParting(planes, walker, disc);
    else if (!isAtGoal(avoider, disc)) addVelocityObstacle(planes, walker, disc);
  }
}

function turnWish(avoider: Avoider): void {
  const { manners, patience } = avoider;
  const turn = manners.lean * manners.freedom + patience.detour;
  const scale = manners.speed / (1 + turn * turn);
  const forward = (1 - turn * turn) * scale - manners.speed * retreatOf(patience, avoider.around.walker);
  const right = 2 * turn * scale;
  avoider.turnedX = manners.wayX * forward - manners.wayY * right + manners.asideX;
  avoider.turnedY = manners.wayY * forward + manners.wayX * right + manners.asideY;
}

/** The wanted velocity lies between `next` and a gentle step towards the turned wish, by `blend`. */
function easeWanted(avoider: Avoider, nextX: number, nextY: number, blend: number): void {
  const { planes, turnedX, turnedY } = avoider;
  const { velocityX, velocityY, hold, beat } = avoider.around.walker;
  const easing = lesser(hold / (beat * EASING_TIME), 1);
  const x = nextX + (velocityX + (turnedX - velocityX) * easing - nextX) * blend;
  const y = nextY + (velocityY + (turnedY - velocityY) * easing - nextY) * blend;
  // Braking is never eased, or it would overshoot its goal.
  const fastest = greater(magnitude(turnedX, turnedY), magnitude(nextX, nextY));
  const speed = magnitude(x, y);
  const share = speed > fastest ? fastest / speed : 1;
  planes.wantedX = x * share;
  planes.wantedY = y * share;
}

/**
 * `next` is the velocity that the brain's force would give by the next think, and `wish` the one that it is after. The rest
 * are from the node's last answer. It gives where its answer starts.
 */
export function keepClear(
  avoider: Avoider,
  tables: Tables,
  agents: PointSearch,
  obstacles: CircleSearch,
  walls: CircleSearch,
  row: Int,
  slot: number,
  nextX: number,
  nextY: number,
  wishX: number,
  wishY: number,
  lean: number,
  detour: number,
  waiting: number,
  crowding: number,
  sight: number,
): number {
  const { around, planes, manners, patience } = avoider;
  const { walker } = around;
  takeWalker(walker, tables, row);
  walker.periodX = agents.members.periodX;
  walker.periodY = agents.members.periodY;
  clearHalfPlanes(planes, walker.maxSpeed);
  startManners(manners, walker, wishX, wishY);
  startPatience(patience, detour, waiting);

  limitByWalls(avoider, tables, walls);
  const nextSight = lookRound(avoider, tables, agents, obstacles, sight);
  mindDiscs(avoider);
  takeUpLean(manners, walker, lean);
  wearPatience(patience, manners, walker);
  turnWish(avoider);

  const turned = divide(magnitude(avoider.turnedX - wishX, avoider.turnedY - wishY), walker.maxSpeed * TAKING_OVER);
  const blend = turned < NO_TURN ? crowding : clamped(turned, crowding, 1);
  easeWanted(avoider, nextX, nextY, blend);
  const isHindered = chooseVelocity(planes, planes.count);
  keepWithinForce(planes, walker);
  keepWithinTurn(planes, walker);

  const first = (slot | 0) * CLEAR_PARTS;
  avoider.answers = grown(avoider.answers, first + CLEAR_PARTS);
  const { answers } = avoider;
  const calmer = greater(blend - walker.hold / (walker.beat * CALMING_TIME), 0);
  answers[first + CLEAR_X] = planes.x;
  answers[first + CLEAR_Y] = planes.y;
  answers[first + CLEAR_IS_CHANGED] = isHindered || blend > 0 ? 1 : 0;
  answers[first + CLEAR_LEAN] = manners.lean;
  answers[first + CLEAR_DETOUR] = patience.detour;
  answers[first + CLEAR_WAITING] = patience.waiting;
  answers[first + CLEAR_CROWDING] = isHindered && around.discCount > 0 ? 1 : calmer;
  answers[first + CLEAR_SIGHT] = nextSight;
  return first;
}

/** `first` is the result of `keepClear`. */
export function clearPart(avoider: Avoider, first: number, part: number): number {
  return avoider.answers[(first + part) | 0]!;
}
