import type { Tables } from '../../expr/tables.ts';
import type { Wrap } from '../../math/wrap.ts';
import { type GroupRows, rowsIn } from '../population/population.ts';
import type { RowChange } from '../population/row-change.ts';
import type { ContactLog } from './contact-log.ts';
import { ImpulseSolver, Motion } from './impulse-solver.ts';
import { MARGIN, PairFinder } from './pair-finder.ts';
import { type Pair, PairList, renumbered } from './pair-list.ts';
import type { Surfaces } from './surfaces.ts';
import { quietSpeed, SKIN, SLOP } from './tolerances.ts';

/** Longer steps get more rounds, so that a crowd is as firm at any step rate. */
const VELOCITY_ROUNDS_PER_SECOND = 640;
const FEWEST_VELOCITY_ROUNDS = 12;
const OTHER_ROUNDS = 6;
/** A hard hit sends an agent somewhere new, so its pairs are found again, up to this many times. */
const MOST_SEARCHES = 4;
/** As shares of a radius: the overlap that is left alone, so that a resting crowd is still, and the most that a step may add. */
const RESTING_OVERLAP = 0.02;
const WORST_SINKING = 0.25;
/** The share of any further overlap that one step removes. */
const EASING = 0.5;

/** Solid agents as rigid circles. For a step it works out how each moves, and its velocity afterwards. */
export class Crowd {
  /** The velocity with which each agent crosses this step, which includes easing out of overlaps. */
  readonly travel: Motion;
  private readonly tables: Tables;
  private members: Int32Array;
  private readonly finder: PairFinder;
  private readonly solver: ImpulseSolver;
  private readonly velocity: Motion;
  /** The velocities at the last search for pairs. */
  private readonly searched: Motion;
  private list: PairList;
  private lastList: PairList;

  constructor(tables: Tables, surfaces: Surfaces, groups: readonly GroupRows[], wrap: Wrap) {
    const count = tables.agents.x.length;
    this.tables = tables;
    this.members = rowsIn(groups);
    this.finder = new PairFinder(tables, surfaces, this.members, wrap);
    this.solver = new ImpulseSolver(count);
    this.travel = new Motion(count);
    this.velocity = new Motion(count);
    this.searched = new Motion(count);
    this.list = new PairList(count);
    this.lastList = new PairList(count);
  }

  followRows(change: RowChange, groups: readonly GroupRows[]): void {
    const warmStartImpulses = renumbered(this.warmStartImpulses, change);
    this.members = rowsIn(groups, this.members);
    this.finder.setMembers(this.members);
    for (const part of [this.solver, this.travel, this.velocity, this.searched, this.list, this.lastList])
      part.resetFor(change.count);
    this.warmStartImpulses = warmStartImpulses;
  }

  collide(log: ContactLog): void {
    const { agents, groups } = this.tables;
    const { velocity, members } = this;
    for (const row of members) {
      velocity.x[row] = agents.velocityX[row]!;
      velocity.y[row] = agents.velocityY[row]!;
      this.solver.inverseMass[row] = 1 / groups.mass[agents.group[row]!]!;
    }
    this.stopShort();
    this.planTravel();
    this.holdBackSinkers();
    this.rebound(log);
    for (const row of members) {
      agents.velocityX[row] = velocity.x[row]!;
      agents.velocityY[row] = velocity.y[row]!;
    }
  }

  /** All that it carries from one step to the next: for each pair, its two rows and its impulse. */
  get warmStartImpulses(): Float64Array {
    const kept = new Float64Array(3 * this.list.length);
    for (let index = 0; index < this.list.length; index++) {
      const { first, second, warmStartImpulse } = this.list.pairs[index]!;
      kept[3 * index] = first;
      kept[3 * index + 1] = second;
      kept[3 * index + 2] = warmStartImpulse;
    }
    return kept;
  }

  set warmStartImpulses(kept: Float64Array) {
    this.list.clear();
    for (let at = 0; at < kept.length; at += 3)
      this.list.add(kept[at]!, kept[at + 1]!).warmStartImpulse = kept[at + 2]!;
  }

  private get dt(): number {
    return this.tables.scene.dt[0]!;
  }

  /** Slows each pair to the speed that just closes its gap. */
  private stopShort(): void {
    const { velocity, solver, lastList: list, list: lastList, dt } = this;
    this.list = list;
    this.lastList = lastList;
    list.clear();
    for (let searches = 0; searches === 0 || (searches < MOST_SEARCHES && this.hasStrayed()); searches++) {
      const known = list.length;
      this.searched.x.set(velocity.x);
      this.searched.y.set(velocity.y);
      this.finder.find(velocity, list);
      for (let index = known; index < list.length; index++) {
        const pair = list.pairs[index]!;
        pair.wanted = -Math.max(0, pair.gap) / dt;
        // Starting from the last step's impulses lets a deep crowd settle, over a few steps, with few rounds in each.
        pair.impulse = lastList.pairOf(pair.first, pair.second)?.warmStartImpulse ?? 0;
        // Two that were pressed together already are leaning, and not colliding.
        pair.bounce = pair.impulse > 0 ? 0 : this.bounceOf(pair);
        solver.push(velocity, pair, pair.impulse);
      }
      solver.solve(velocity, list, Math.max(FEWEST_VELOCITY_ROUNDS, VELOCITY_ROUNDS_PER_SECOND * dt));
    }
    for (let index = 0; index < list.length; index++) list.pairs[index]!.warmStartImpulse = list.pairs[index]!.impulse;
  }

  private hasStrayed(): boolean {
    const { velocity, searched, dt } = this;
    const { agents, groups } = this.tables;
    for (const row of this.members) {
      const change = Math.abs(velocity.x[row]! - searched.x[row]!) + Math.abs(velocity.y[row]! - searched.y[row]!);
      if (change * dt > groups.radius[agents.group[row]!]! * MARGIN) return true;
    }
    return false;
  }

  /** Overlaps are eased out by moving agents and not by speeding them up, so a heap parts without exploding. */
  private planTravel(): void {
    const { travel, list, dt } = this;
    travel.x.set(this.velocity.x);
    travel.y.set(this.velocity.y);
    for (let index = 0; index < list.length; index++) {
      const pair = list.pairs[index]!;
      const excess = Math.max(0, -pair.gap - pair.size * RESTING_OVERLAP);
      pair.wanted += (Math.min(excess, pair.size) * EASING) / dt;
      pair.impulse = 0;
    }
    this.solver.solve(travel, list, OTHER_ROUNDS);
  }

  /** Where the solver could not finish, as with a giant pressing a dwarf to a wall, the two stay put for this step. */
  private holdBackSinkers(): void {
    const { travel, list, dt } = this;
    for (let held = true; held; ) {
      held = false;
      for (let index = 0; index < list.length; index++) {
        const pair = list.pairs[index]!;
        const allowed = Math.max(0, pair.gap + pair.size * WORST_SINKING, pair.size * RESTING_OVERLAP);
        if (!(-travel.parting(pair) * dt > allowed) || pair.gap < -pair.size) continue;
        travel.x[pair.first] = travel.y[pair.first] = travel.x[pair.partner] = travel.y[pair.partner] = 0;
        held = true;
      }
    }
  }

  /** Those that have met stop closing. Then each pair gets back its share of all that it took to stop it. */
  private rebound(log: ContactLog): void {
    const { list, velocity, solver, dt } = this;
    for (let index = 0; index < list.length; index++) {
      const pair = list.pairs[index]!;
      const gapAfter = pair.gap + velocity.parting(pair) * dt;
      const isNear = gapAfter < pair.size * SKIN;
      const hasMet = gapAfter < pair.size * SLOP || (isNear && pair.warmStartImpulse > 0);
      if (isNear) log.notePair(pair, pair.gap < -pair.size * SLOP);
      pair.wanted = hasMet ? 0 : -Infinity;
      pair.impulse = 0;
    }
    solver.solve(velocity, list, OTHER_ROUNDS);
    for (let index = 0; index < list.length; index++) {
      const pair = list.pairs[index]!;
      const stopping = pair.warmStartImpulse + pair.impulse;
      if (stopping > 0 && pair.wanted === 0) log.notePair(pair, true);
      const bounces = pair.bounce > 0 && stopping > this.quietImpulse(pair);
      if (bounces) solver.push(velocity, pair, stopping * pair.bounce);
      if (bounces || pair.gap >= pair.size * SKIN) pair.warmStartImpulse = 0;
    }
  }

  /** The other agent, or for a surface the first again. */
  private otherOf({ first, partner }: Pair): number {
    return partner < this.tables.agents.x.length ? partner : first;
  }

  /** The bouncier of the two decides. */
  private bounceOf(pair: Pair): number {
    const { agents, groups } = this.tables;
    return Math.max(groups.bounce[agents.group[pair.first]!]!, groups.bounce[agents.group[this.otherOf(pair)]!]!);
  }

  private quietImpulse(pair: Pair): number {
    const { inverseMass } = this.solver;
    const speed = quietSpeed(this.tables, pair.first) + quietSpeed(this.tables, this.otherOf(pair));
    return speed / (inverseMass[pair.first]! + inverseMass[pair.partner]!);
  }
}
