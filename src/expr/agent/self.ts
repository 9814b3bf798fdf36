import { agentRow, groupRow, itemRow, read, readAgentVector, readPosition, readScene } from '../read.ts';
import { type Bool, Num } from '../scalar.ts';
import type { GroupChoice } from '../term.ts';
import { direction } from '../trigonometry.ts';
import { Vec, when } from '../vector.ts';
import type { SensedPath } from './path.ts';
import { SensedSet } from './sensed-set.ts';
import {
  type Leg,
  type Obstacle,
  type OtherAgent,
  obstacleAt,
  type Sighting,
  sightedAgent,
  sightedLeg,
  type WallPiece,
  wallAt,
} from './sightings.ts';

/** Keeps rounding from hiding what lies exactly on the edge of a view cone. */
const CONE_SLACK = 1e-12;
const HALF_TURN = 180;

function shortestWay(offset: Num, period: Num): Num {
  return offset.minus(offset.over(period).plus(0.5).floor().times(period));
}

/** The facts that change a program's code. All else that a program depends on is read from tables. */
export interface Traits {
  /** Whether the scene's edges wrap. */
  readonly wraps: boolean;
  /** Whether a group of the scene has a turning circle. */
  readonly hasCars: boolean;
  /** Whether its brain says where to look. */
  readonly gazes?: boolean;
}

/** Turns a direction towards a vector, by so many degrees at most. An exact reversal turns right. It keeps the vector's length. */
export function turnedTowards(from: Vec, wanted: Vec, degrees: Num): Vec {
  const farthest = direction(degrees);
  const length = wanted.length();
  const isAllowed = degrees.atLeast(HALF_TURN).or(wanted.dot(from).atLeast(farthest.x.times(length)));
  const turn = new Vec(farthest.x, farthest.y.times(wanted.dot(from.right()).side()));
  return when(isAllowed, wanted, from.turnedBy(turn).times(length));
}

/** The agent that a program runs for, and what it can sense. */
export class Self {
  readonly position: Vec = readPosition('agents', agentRow);
  readonly velocity: Vec = readAgentVector('velocity', agentRow);
  readonly speed: Num = this.velocity.length();
  readonly heading: Vec = readAgentVector('heading', agentRow);
  readonly side: Vec = this.heading.right();
  readonly facing: Vec = readAgentVector('facing', agentRow);
  readonly key: Num = read('agents', 'key', agentRow);
  readonly index: Num = read('agents', 'serial', agentRow);
  readonly isTouching: Bool = read('agents', 'touching', agentRow).above(0);
  readonly contacts: Num = read('agents', 'contacts', agentRow);
  /** Seconds since the start. */
  readonly time: Num = readScene('time');
  readonly maxSpeed: Num = read('groups', 'maxSpeed', groupRow);
  readonly maxForce: Num = read('groups', 'maxForce', groupRow);
  readonly mass: Num = read('groups', 'mass', groupRow);
  readonly radius: Num = read('groups', 'radius', groupRow);
  /** In degrees a second. It is Infinity if there is no limit. */
  readonly maxTurnRate: Num = read('groups', 'maxTurnRate', groupRow);
  readonly turnRadius: Num = read('groups', 'turnRadius', groupRow);
  /** Seconds since it last thought. */
  readonly dt: Num = read('groups', 'sinceThink', groupRow);
  /** Seconds for which this think's steering holds. */
  readonly hold: Num = read('groups', 'thinkEvery', groupRow).times(readScene('dt'));
  /** What a default length is multiplied by in this scene. */
  readonly scale: Num = readScene('scale');
  readonly sceneSize: Vec = new Vec(readScene('width'), readScene('height'));
  /** The player's direction: from -1 to 1 on each axis. */
  readonly keys: Vec = new Vec(readScene('keysX'), readScene('keysY'));
  readonly wraps: boolean;
  readonly hasCars: boolean;
  /** The middle of its view cones. */
  readonly view: Vec;
  private readonly slots = { taken: 0 };

  constructor({ wraps, hasCars, gazes }: Traits) {
    this.wraps = wraps;
    this.hasCars = hasCars;
    this.view = gazes ? this.facing : this.heading;
  }

  /** A number that no other node of its brain has. */
  takeSlot(): number {
    return this.slots.taken++;
  }

  /** The same agent, as it seems to a state that has only a share of its max speed. */
  slowedTo(share: Num): Self {
    return Object.assign(Object.create(this), { maxSpeed: this.maxSpeed.times(share) });
  }

  offsetTo(point: Vec): Vec {
    return this.offsetBetween(this.position, point);
  }

  offsetBetween(from: Vec, to: Vec): Vec {
    const offset = to.minus(from);
    if (!this.wraps) return offset;
    return new Vec(shortestWay(offset.x, this.sceneSize.x), shortestWay(offset.y, this.sceneSize.y));
  }

  /** Whether an item is inside a view cone `angle` degrees wide. */
  sees({ offset, distance }: Sighting, angle: Num): Bool {
    const edge = direction(angle.over(2)).x.minus(CONE_SLACK);
    return angle.atLeast(360).or(offset.dot(this.view).atLeast(edge.times(distance)));
  }

  /** Whether it can see a point by the game's own ray cast, or if the game has none by `otherwise`. */
  seesInGame({ x, y }: Vec, otherwise: Bool): Bool {
    const answer = new Num({ op: 'askSight', args: [agentRow.term, x.term, y.term] });
    return answer.below(0).pick(otherwise.pick(1, 0), answer).above(0);
  }

  /** Whether nothing hides an offset, by the game's ray cast if it has one. It may be asked of each neighbour. */
  hasSightOf(offset: Vec): Bool {
    const periods = this.wraps ? this.sceneSize : new Vec(0, 0);
    const args = [agentRow, offset.x, offset.y, periods.x, periods.y].map(({ term }) => term);
    const hidden = new Num({ op: 'isHidden', searched: [{ table: 'obstacles' }, { table: 'walls' }], args });
    return this.seesInGame(this.position.plus(offset), hidden.equals(0));
  }

  /** The share of a move that a circle can make before it hits a wall or an obstacle. Only for a node that takes a trip. */
  clearShare(from: Vec, move: Vec, radius: Num): Num {
    const args = [from.x, from.y, move.x, move.y, radius].map(({ term }) => term);
    return new Num({ op: 'clearShare', searched: [], args });
  }

  /** How many degrees it can turn in so many seconds, up to a half turn. */
  turnIn(seconds: Num): Num {
    return this.maxTurnRate.times(seconds).min(HALF_TURN);
  }

  /** Turns a velocity back to the farthest angle from the heading that it can reach in time. */
  withinTurn(velocity: Vec, seconds: Num): Vec {
    return turnedTowards(this.heading, velocity, this.turnIn(seconds));
  }

  /** Whether its turn rate can hold it back within a step. */
  turnsSlowly(): Bool {
    return this.turnIn(readScene('dt')).below(HALF_TURN);
  }

  agentsWithin(reach: Num, groups: GroupChoice): SensedSet<OtherAgent> {
    const isAnother = itemRow.equals(agentRow).not();
    const others = new SensedSet(
      { table: 'agents', groups },
      (row) => sightedAgent(this, row, groups === 'own' ? groupRow : undefined),
      reach,
      isAnother,
    );
    return others.where(({ distance }) => distance.atMost(reach));
  }

  obstaclesWithin(widestGap: Num): SensedSet<Obstacle> {
    const all = new SensedSet({ table: 'obstacles' }, (row) => obstacleAt(this, row), widestGap.plus(this.radius));
    return all.where(({ gap }) => gap.atMost(widestGap));
  }

  /** The scene's edges count as walls, unless they wrap. */
  wallsWithin(reach: Num): SensedSet<WallPiece> {
    const all = new SensedSet({ table: 'walls' }, (row) => wallAt(this, row), reach);
    return all.where(({ distance }) => distance.atMost(reach));
  }

  /** The place in a path of its point that is nearest. */
  nearestStopOn(path: SensedPath): Num {
    const stopAt = (row: Num) => ({ row, distance: this.offsetTo(readPosition('waypoints', row)).length() });
    const stops = new SensedSet({ table: 'waypoints' }, stopAt, path.row);
    return stops.least(({ distance }) => distance).item.row.minus(path.first);
  }

  legsOf(path: SensedPath): SensedSet<Leg> {
    return new SensedSet({ table: 'waypoints' }, (row) => sightedLeg(this, row), path.row);
  }
}
