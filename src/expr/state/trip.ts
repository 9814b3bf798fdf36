// A node's dealings with the router. Its think leaves a goal in memories, and its next think reads what was found.
import { NO_LEG, TO_CORNER, TO_GOAL } from '../../kernels/routes/trip.ts';
import type { Self } from '../agent/self.ts';
import type { Target } from '../agent/target.ts';
import { read, readPosition } from '../read.ts';
import type { Bool, Num } from '../scalar.ts';
import { Vec } from '../vector.ts';
import type { NodeState } from './node-state.ts';

/** The router writes `slot`. An `errand` of zero means that there is nowhere to go. */
export const TRIP_PARTS = ['slot', 'errand', 'goalX', 'goalY', 'stopRadius'] as const;
export type TripPart = (typeof TRIP_PARTS)[number];

/** In radii of the body. A goal that moves farther in one think, and faster than anyone could, is another goal. */
const LEAST_JUMP = 4;
/** A goal that hops from tile to tile is still the same one, if a hop is under this share of the way to it. */
const HOP_SHARE = 0.35;

export function tripMemory(part: TripPart): string {
  return `trip ${part}`;
}

export interface Trip {
  readonly slot: Num;
  /** Inside the scene, if that wraps. */
  readonly goal: Vec;
  /** The rest means nothing unless this is so. */
  readonly hasRoute: Bool;
  readonly isBarred: Bool;
  readonly isOnLastLeg: Bool;
  /** Whether the last leg leads to the goal itself, wherever that has moved to. */
  readonly isGoalInView: Bool;
  readonly isSupplied: Bool;
  /** The point to make for. The rest are as in the table of trips. */
  readonly aim: Vec;
  readonly onward: Num;
  readonly passSpeed: Num;
  readonly slack: Num;
}

/** A node can call this only once, since its memories have fixed names. */
export function takeTrip(self: Self, state: NodeState, target: Target, stopRadius: Num): Trip {
  const recall = (part: TripPart): Num => state.recall(tripMemory(part));
  const keep = (part: TripPart, value: Num): Num => state.keep(tripMemory(part), value);
  const { position } = target;
  const goal = self.wraps
    ? new Vec(position.x.modulo(self.sceneSize.x), position.y.modulo(self.sceneSize.y))
    : position;
  const moved = goal.minus(new Vec(recall('goalX'), recall('goalY'))).length();
  const jump = self.maxSpeed.plus(target.velocity.length()).times(self.dt).times(2).max(self.radius.times(LEAST_JUMP));
  const ofLastGoal = (field: 'onward' | 'isBarred'): Num => read('trips', field, recall('slot'));
  const way = goal.minus(self.position).length().max(ofLastGoal('onward'));
  // That there was no way to one place must not be said of another.
  const hop = ofLastGoal('isBarred').above(0).pick(0, way.times(HOP_SHARE));
  const isSame = target.exists.and(recall('errand').above(0)).and(moved.atMost(jump.max(hop)));
  keep('errand', target.exists.pick(recall('errand').plus(isSame.pick(0, 1)), 0));
  keep('goalX', goal.x);
  keep('goalY', goal.y);
  keep('stopRadius', stopRadius);

  // What is in its slot is about the last goal, so for a new one it reads the blank row.
  const slot = isSame.pick(recall('slot'), 0);
  const leg = read('trips', 'leg', slot);
  return {
    slot,
    goal,
    hasRoute: leg.above(NO_LEG),
    isBarred: read('trips', 'isBarred', slot).above(0),
    isOnLastLeg: leg.above(TO_CORNER),
    isGoalInView: leg.equals(TO_GOAL),
    isSupplied: read('trips', 'isSupplied', slot).above(0),
    aim: readPosition('trips', slot),
    onward: read('trips', 'onward', slot),
    passSpeed: read('trips', 'passSpeed', slot),
    slack: read('trips', 'slack', slot),
  };
}
