import { agentRow, groupRow, itemRow, read, readAgentVector, readPosition, readScene } from './read.ts';
import type { Bool, Num } from './scalar.ts';
import { SensedSet } from './sensed-set.ts';
import type { GroupChoice } from './term.ts';
import { direction } from './trigonometry.ts';
import { Vec } from './vector.ts';

export interface Sighting {
  /** From the agent's centre to the item's. */
  readonly offset: Vec;
  readonly distance: Num;
  readonly radius: Num;
}

export interface OtherAgent extends Sighting {
  readonly velocity: Vec;
  readonly influence: Num;
  readonly key: Num;
}

export interface Obstacle extends Sighting {
  /** Between its surface and the agent's. */
  readonly gap: Num;
}

/** Keeps rounding from hiding what lies exactly on the edge of a view cone. */
const CONE_SLACK = 1e-12;

function shortestWay(offset: Num, period: Num): Num {
  return offset.minus(offset.over(period).plus(0.5).floor().times(period));
}

/** The agent that a program runs for, and what it can sense. */
export class Self {
  readonly position: Vec = readPosition('agents', agentRow);
  readonly velocity: Vec = readAgentVector('velocity', agentRow);
  readonly heading: Vec = readAgentVector('heading', agentRow);
  readonly side: Vec = this.heading.right();
  readonly key: Num = read('agents', 'key', agentRow);
  readonly maxSpeed: Num = read('groups', 'maxSpeed', groupRow);
  readonly maxForce: Num = read('groups', 'maxForce', groupRow);
  readonly mass: Num = read('groups', 'mass', groupRow);
  readonly radius: Num = read('groups', 'radius', groupRow);
  /** Seconds since it last thought. */
  readonly dt: Num = readScene('dt');
  /** What a default length is multiplied by in this scene. */
  readonly scale: Num = readScene('scale');
  private readonly wraps: boolean;

  constructor(wraps: boolean) {
    this.wraps = wraps;
  }

  offsetTo(point: Vec): Vec {
    const offset = point.minus(this.position);
    if (!this.wraps) return offset;
    return new Vec(shortestWay(offset.x, readScene('width')), shortestWay(offset.y, readScene('height')));
  }

  /** Whether an item is inside a view cone `angle` degrees wide. */
  sees({ offset, distance }: Sighting, angle: Num): Bool {
    const edge = direction(angle.over(2)).x.minus(CONE_SLACK);
    return angle.atLeast(360).or(offset.dot(this.heading).atLeast(edge.times(distance)));
  }

  agentsWithin(reach: Num, groups: GroupChoice): SensedSet<OtherAgent> {
    const offset = this.offsetTo(readPosition('agents', itemRow));
    const group = read('agents', 'group', itemRow);
    const other: OtherAgent = {
      offset,
      distance: offset.length(),
      radius: read('groups', 'radius', group),
      velocity: readAgentVector('velocity', itemRow),
      influence: read('groups', 'influence', group),
      key: read('agents', 'key', itemRow),
    };
    const test = itemRow.equals(agentRow).not().and(other.distance.atMost(reach));
    return new SensedSet({ table: 'agents', groups }, other, reach, test);
  }

  obstaclesWithin(widestGap: Num): SensedSet<Obstacle> {
    const offset = this.offsetTo(readPosition('obstacles', itemRow));
    const distance = offset.length();
    const radius = read('obstacles', 'radius', itemRow);
    const gap = distance.minus(radius.plus(this.radius));
    const obstacle: Obstacle = { offset, distance, radius, gap };
    return new SensedSet({ table: 'obstacles' }, obstacle, widestGap.plus(this.radius), gap.atMost(widestGap));
  }
}
