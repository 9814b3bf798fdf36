import { avoid } from './avoid/avoid.ts';
import { avoidAgents } from './avoid/avoid-agents.ts';
import { contain } from './avoid/contain.ts';
import { evade } from './avoid/evade.ts';
import { flee } from './avoid/flee.ts';
import { hide } from './avoid/hide.ts';
import { budget } from './blend/budget.ts';
import { output } from './blend/output.ts';
import { priority } from './blend/priority.ts';
import { sum } from './blend/sum.ts';
import { weight } from './blend/weight.ts';
import type { Category, NodeDefinition } from './define-node.ts';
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
import { advancedArrive } from './goal/advanced-arrive.ts';
import { arrive } from './goal/arrive.ts';
import { interpose } from './goal/interpose.ts';
import { keys } from './goal/keys.ts';
import { pursue } from './goal/pursue.ts';
import { seek } from './goal/seek.ts';
import { cruise } from './roam/cruise.ts';
import { wander } from './roam/wander.ts';
import { wanderTargets } from './roam/wander-targets.ts';
import { nearest } from './sense/nearest.ts';
import { neighbours } from './sense/neighbours.ts';
import { target } from './sense/target.ts';

/** Every node, in the palette's order. */
export const catalogue: readonly NodeDefinition[] = [
  target,
  neighbours,
  nearest,
  seek,
  arrive,
  advancedArrive,
  pursue,
  interpose,
  keys,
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
  output,
];

export const CATEGORY_TITLES: Record<Category, string> = {
  sense: 'Sense',
  goal: 'Goal',
  follow: 'Follow',
  roam: 'Roam',
  avoid: 'Avoid',
  flock: 'Flock',
  blend: 'Blend',
};

const byType = new Map(catalogue.map((definition) => [definition.type, definition]));

export function definitionOf(type: string): NodeDefinition | undefined {
  return byType.get(type);
}
