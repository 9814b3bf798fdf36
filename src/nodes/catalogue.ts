import { avoid } from './avoid/avoid.ts';
import { avoidAgents } from './avoid/avoid-agents.ts';
import { contain } from './avoid/contain.ts';
import { evade } from './avoid/evade.ts';
import { flee } from './avoid/flee.ts';
import { hide } from './avoid/hide.ts';
import { keepClear } from './avoid/keep-clear.ts';
import { budget } from './blend/budget.ts';
import { output } from './blend/output.ts';
import { priority } from './blend/priority.ts';
import { sum } from './blend/sum.ts';
import { weight } from './blend/weight.ts';
import type { Category, NodeDefinition, Role, WrittenInputs } from './define-node.ts';
import { best } from './each/best.ts';
import { eachNeighbour, eachObstacle } from './each/each.ts';
import { gather } from './each/gather.ts';
import { alignment } from './flock/alignment.ts';
import { cohesion } from './flock/cohesion.ts';
import { queue } from './flock/queue.ts';
import { separation } from './flock/separation.ts';
import { followField } from './follow/follow-field.ts';
import { followLeader } from './follow/follow-leader.ts';
import { followPath } from './follow/follow-path.ts';
import { followWall } from './follow/follow-wall.ts';
import { offsetPursuit } from './follow/offset-pursuit.ts';
import { patrol } from './follow/patrol.ts';
import { formula } from './formula/formula.ts';
import { catchNode } from './game/catch.ts';
import { leave } from './game/leave.ts';
import { parameter } from './game/parameter.ts';
import { signal } from './game/signal.ts';
import { trigger } from './game/trigger.ts';
import { vectorParameter } from './game/vector-parameter.ts';
import { advancedArrive } from './goal/advanced-arrive.ts';
import { arrive } from './goal/arrive.ts';
import { goTo } from './goal/go-to.ts';
import { interpose } from './goal/interpose.ts';
import { keys } from './goal/keys.ts';
import { matchVelocityNode } from './goal/match-velocity.ts';
import { pursue } from './goal/pursue.ts';
import { seek } from './goal/seek.ts';
import { add, divide, maximum, minimum, multiply, subtract } from './maths/arithmetic.ts';
import { curve } from './maths/curve.ts';
import { and, compare, not, or, switchNode } from './maths/logic.ts';
import { clamp, mix, remap } from './maths/ranges.ts';
import { angleBetween, dot, length, limit, rotate, split, unitDirection, vector } from './maths/vectors.ts';
import { hold, latch, smooth } from './memory/following.ts';
import { previous } from './memory/previous.ts';
import { noise, random } from './memory/random.ts';
import { cooldown, timer } from './memory/timers.ts';
import { cruise } from './roam/cruise.ts';
import { wander } from './roam/wander.ts';
import { wanderTargets } from './roam/wander-targets.ts';
import { lastSeen } from './sense/last-seen.ts';
import { lineOfSight } from './sense/line-of-sight.ts';
import { nearest } from './sense/nearest.ts';
import { nearestObstacle } from './sense/nearest-obstacle.ts';
import { neighbours } from './sense/neighbours.ts';
import { inState, readSignal } from './sense/overhear.ts';
import { body, selfMotion, time, touching } from './sense/self.ts';
import { target } from './sense/target.ts';
import { distance, targetParts } from './sense/target-parts.ts';
import { states } from './states/states.ts';
import { socketInput, socketResult } from './subgraph/sockets.ts';

/** Every node that Scurry comes with, in the palette's order. */
export const catalogue: readonly NodeDefinition[] = [
  target,
  neighbours,
  nearest,
  selfMotion,
  body,
  time,
  touching,
  distance,
  targetParts,
  lineOfSight,
  lastSeen,
  inState,
  readSignal,
  nearestObstacle,
  seek,
  arrive,
  advancedArrive,
  goTo,
  pursue,
  interpose,
  keys,
  matchVelocityNode,
  followPath,
  followField,
  patrol,
  followLeader,
  offsetPursuit,
  followWall,
  wander,
  wanderTargets,
  cruise,
  avoid,
  contain,
  avoidAgents,
  keepClear,
  flee,
  evade,
  hide,
  separation,
  alignment,
  cohesion,
  queue,
  weight,
  sum,
  priority,
  budget,
  states,
  output,
  formula,
  add,
  subtract,
  multiply,
  divide,
  minimum,
  maximum,
  mix,
  clamp,
  remap,
  curve,
  vector,
  split,
  length,
  unitDirection,
  dot,
  rotate,
  angleBetween,
  limit,
  compare,
  and,
  or,
  not,
  switchNode,
  previous,
  smooth,
  timer,
  cooldown,
  latch,
  hold,
  random,
  noise,
  eachNeighbour,
  eachObstacle,
  gather,
  best,
  parameter,
  vectorParameter,
  signal,
  trigger,
  catchNode,
  leave,
  socketInput,
  socketResult,
];

export const CATEGORY_TITLES: Record<Category, string> = {
  sense: 'Sense',
  goal: 'Goal',
  follow: 'Follow',
  roam: 'Roam',
  avoid: 'Avoid',
  flock: 'Flock',
  blend: 'Blend',
  maths: 'Maths',
  memory: 'Memory',
  each: 'For each',
  game: 'Game',
  subgraph: 'Subgraphs',
};

const byType = new Map(catalogue.map((definition) => [definition.type, definition]));

/** The catalogue, and the nodes that a program has registered. */
export function knownDefinitions(): NodeDefinition[] {
  return [...byType.values()];
}

export function addDefinition(definition: NodeDefinition): void {
  byType.set(definition.type, definition);
}

/** Where the use of a subgraph carries its definition, once its project is linked. A symbol is never saved or sent. */
export const LINKED = Symbol('definition');

export interface Typed {
  readonly type: string;
  readonly inputs?: WrittenInputs;
  readonly [LINKED]?: NodeDefinition;
}

export function definitionOf(node: Typed | undefined): NodeDefinition | undefined {
  const definition = node?.[LINKED] ?? byType.get(node?.type ?? '');
  return definition?.adapt?.(node?.inputs ?? {}) ?? definition;
}

export function roleOf(node: Typed | undefined): Role | undefined {
  return byType.get(node?.type ?? '')?.role;
}

export function isParameter(node: Typed | undefined): boolean {
  return roleOf(node) === 'parameter' || roleOf(node) === 'vectorParameter';
}
