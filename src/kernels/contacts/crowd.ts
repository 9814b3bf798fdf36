import { divide, greater, lesser } from '../arithmetic.ts';
import { addPoints, clearPoints } from '../search/point-search.ts';
import { grown, type Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { type ContactLog, notePair } from './contact-log.ts';
import { copyMotion, Motion, partingSpeed, pushApart, solvePairs } from './impulse-solver.ts';
import { findPairs, PAIR_MARGIN, PairFinder } from './pair-finder.ts';
import { addPair, clearPairs, findPair, type Pair, PairList } from './pair-list.ts';
import type { Surfaces } from './surfaces.ts';
import { quietSpeedOf, radiusOf, SKIN, SLOP } from './tolerances.ts';

/** Longer steps get more rounds, so that a crowd is as firm at any step rate. */
const VELOCITY_ROUNDS_PER_SECOND = 640;
const FEWEST_VELOCITY_ROUNDS = 12;
const OTHER_ROUNDS = 6;
/** A hard hit sends an agent somewhere new, so its pairs are found again, up to this many times. */
const MOST_SEARCHES: Int = 4;
/** As shares of a radius: the overlap that is left alone, so that a resting crowd is still, and the most that a step may add. */
const RESTING_OVERLAP = 0.02;
const WORST_SINKING = 0.25;
/** The share of any further overlap that one step removes. */
const EASING = 0.5;

/** Solid agents as rigid circles. For a step it works out how each moves, and its velocity afterwards. */
export class Crowd {
  finder = new PairFinder();
  /** One over each agent's mass, and a last zero for the surfaces. */
  inverseMass: Float64Array = new Float64Array(0);
  velocity = new Motion();
  /** The velocities at the last search for pairs. */
  searched = new Motion();
  /** The velocity with which each agent crosses this step, which includes easing out of overlaps. */
  travel = new Motion();
  /** The pairs that were pressed together in the last step, which is all that it carries to the next. */
  pressed = new PairList();
}

function gatherCrowd(crowd: Crowd, surfaces: Surfaces, tables: Tables, agentCount: Int): void {
  crowd.inverseMass = grown(crowd.inverseMass, agentCount + 1);
  const { finder, inverseMass } = crowd;
  const { agents, groups } = tables;
  finder.agentCount = agentCount;
  clearPairs(finder.list);
  clearPoints(finder.search, surfaces.periodX, surfaces.periodY);
  let first: Int = 0;
  for (let row = 0; row < agentCount; row++) {
    const group = agents.group[row]! | 0;
    inverseMass[row] = (1 - groups.isImmovable[group]!) / groups.mass[group]!;
    if (row + 1 < agentCount && agents.group[row + 1] === group) continue;
    if (groups.solid[group] !== 0) addPoints(finder.search, first, row + 1);
    first = row + 1;
  }
  inverseMass[agentCount] = 0;
  copyMotion(crowd.velocity, agents.velocityX, agents.velocityY, agentCount);
}

/** The other agent, or for a surface the first again. */
function otherOf(pair: Pair): Int {
  return pair.second < 0 ? pair.first : pair.second;
}

/** The bouncier of the two decides. */
function bounceOf(tables: Tables, pair: Pair): number {
  const { agents, groups } = tables;
  return greater(groups.bounce[agents.group[pair.first]! | 0]!, groups.bounce[agents.group[otherOf(pair)]! | 0]!);
}

function quietImpulseOf(crowd: Crowd, tables: Tables, pair: Pair): number {
  const speed = quietSpeedOf(tables, pair.first) + quietSpeedOf(tables, otherOf(pair));
  return divide(speed, crowd.inverseMass[pair.first]! + crowd.inverseMass[pair.partner]!);
}

function hasStrayed(crowd: Crowd, tables: Tables): boolean {
  const { velocity, searched } = crowd;
  const { rows, count } = crowd.finder.search.members;
  for (let index = 0; index < count; index++) {
    const row = rows[index]!;
    const change = Math.abs(velocity.x[row]! - searched.x[row]!) + Math.abs(velocity.y[row]! - searched.y[row]!);
    if (change * tables.scene.dt[0]! > radiusOf(tables, row) * PAIR_MARGIN) return true;
  }
  return false;
}

/** Starting from the last step's impulses lets a deep crowd settle, over a few steps, with few rounds in each. */
function warmStart(crowd: Crowd, tables: Tables, firstNew: Int): void {
  const { pressed } = crowd;
  const { pairs, count } = crowd.finder.list;
  for (let index = firstNew; index < count; index++) {
    const pair = pairs[index]!;
    const before = findPair(pressed, pair.first, pair.second);
    pair.wanted = -greater(pair.gap, 0) / tables.scene.dt[0]!;
    pair.impulse = before < 0 ? 0 : pressed.pairs[before]!.warmStartImpulse;
    // Two that were pressed together already are leaning, and not colliding.
    pair.bounce = pair.impulse > 0 ? 0 : bounceOf(tables, pair);
    pushApart(crowd.velocity, crowd.inverseMass, pair, pair.impulse);
  }
}

/** Slows each pair to the speed that just closes its gap. False if there are too many pairs to list. */
function stopShort(crowd: Crowd, surfaces: Surfaces, tables: Tables): boolean {
  const { finder, velocity } = crowd;
  const rounds = greater(FEWEST_VELOCITY_ROUNDS, VELOCITY_ROUNDS_PER_SECOND * tables.scene.dt[0]!);
  for (let searches = 0; searches < MOST_SEARCHES; searches++) {
    if (searches > 0 && !hasStrayed(crowd, tables)) break;
    const known = finder.list.count;
    copyMotion(crowd.searched, velocity.x, velocity.y, finder.agentCount);
    if (!findPairs(finder, surfaces, tables, velocity)) return false;
    warmStart(crowd, tables, known);
    solvePairs(velocity, crowd.inverseMass, finder.list, rounds);
  }
  return true;
}

/** Overlaps are eased out by moving agents and not by speeding them up, so a heap parts without exploding. */
function planTravel(crowd: Crowd, dt: number): void {
  const { finder, velocity, travel } = crowd;
  const { pairs, count } = finder.list;
  copyMotion(travel, velocity.x, velocity.y, finder.agentCount);
  for (let index = 0; index < count; index++) {
    const pair = pairs[index]!;
    const excess = greater(-pair.gap - pair.size * RESTING_OVERLAP, 0);
    pair.wanted += (lesser(excess, pair.size) * EASING) / dt;
    pair.warmStartImpulse = pair.impulse;
    pair.impulse = 0;
  }
  solvePairs(travel, crowd.inverseMass, finder.list, OTHER_ROUNDS);
}

/** Where the solver could not finish, as with a giant pressing a dwarf to a wall, the two stay put for this step. */
function holdBackSinkers(crowd: Crowd, dt: number): void {
  const { travel } = crowd;
  const { pairs, count } = crowd.finder.list;
  let hasHeld = true;
  while (hasHeld) {
    hasHeld = false;
    for (let index = 0; index < count; index++) {
      const pair = pairs[index]!;
      const allowed = greater(greater(pair.gap + pair.size * WORST_SINKING, pair.size * RESTING_OVERLAP), 0);
      if (!(-partingSpeed(travel, pair) * dt > allowed) || pair.gap < -pair.size) continue;
      travel.x[pair.first] = 0;
      travel.y[pair.first] = 0;
      travel.x[pair.partner] = 0;
      travel.y[pair.partner] = 0;
      hasHeld = true;
    }
  }
}

/** Those that have met stop closing. Then each pair gets back its share of all that it took to stop it. */
function rebound(crowd: Crowd, tables: Tables, contactLog: ContactLog): void {
  const { finder, velocity, inverseMass, pressed } = crowd;
  const { pairs, count } = finder.list;
  for (let index = 0; index < count; index++) {
    const pair = pairs[index]!;
    const gapAfter = pair.gap + partingSpeed(velocity, pair) * tables.scene.dt[0]!;
    const isNear = gapAfter < pair.size * SKIN;
    const hasMet = gapAfter < pair.size * SLOP || (isNear && pair.warmStartImpulse > 0);
    if (isNear) notePair(contactLog, pair, pair.gap < -pair.size * SLOP);
    pair.wanted = hasMet ? 0 : -Infinity;
    pair.impulse = 0;
  }
  solvePairs(velocity, inverseMass, finder.list, OTHER_ROUNDS);
  clearPairs(pressed);
  for (let index = 0; index < count; index++) {
    const pair = pairs[index]!;
    const stopping = pair.warmStartImpulse + pair.impulse;
    if (stopping > 0 && pair.wanted === 0) notePair(contactLog, pair, true);
    if (pair.bounce > 0 && stopping > quietImpulseOf(crowd, tables, pair))
      pushApart(velocity, inverseMass, pair, stopping * pair.bounce);
    else if (pair.warmStartImpulse > 0 && pair.gap < pair.size * SKIN)
      addPair(pressed, pair.first, pair.second, pair.warmStartImpulse);
  }
}

/** Sets the solid agents' velocities, and their `travel`. False, with neither set, if they are heaped too deeply. */
export function collideCrowd(
  crowd: Crowd,
  surfaces: Surfaces,
  tables: Tables,
  contactLog: ContactLog,
  agentCount: Int,
): boolean {
  gatherCrowd(crowd, surfaces, tables, agentCount);
  if (!stopShort(crowd, surfaces, tables)) return false;
  planTravel(crowd, tables.scene.dt[0]!);
  holdBackSinkers(crowd, tables.scene.dt[0]!);
  rebound(crowd, tables, contactLog);
  const { rows, count } = crowd.finder.search.members;
  for (let index = 0; index < count; index++) {
    const row = rows[index]!;
    tables.agents.velocityX[row] = crowd.velocity.x[row]!;
    tables.agents.velocityY[row] = crowd.velocity.y[row]!;
  }
  return true;
}
