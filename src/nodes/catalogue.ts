import { avoid } from './avoid/avoid.ts';
import { output } from './blend/output.ts';
import { sum } from './blend/sum.ts';
import { weight } from './blend/weight.ts';
import type { NodeDefinition } from './define-node.ts';
import { alignment } from './flock/alignment.ts';
import { cohesion } from './flock/cohesion.ts';
import { separation } from './flock/separation.ts';
import { seek } from './goal/seek.ts';
import { cruise } from './roam/cruise.ts';
import { wander } from './roam/wander.ts';
import { neighbours } from './sense/neighbours.ts';
import { target } from './sense/target.ts';

/** Every node, in the palette's order. */
export const catalogue: readonly NodeDefinition[] = [
  target,
  neighbours,
  seek,
  wander,
  cruise,
  avoid,
  separation,
  alignment,
  cohesion,
  weight,
  sum,
  output,
];

const byType = new Map(catalogue.map((definition) => [definition.type, definition]));

export function definitionOf(type: string): NodeDefinition | undefined {
  return byType.get(type);
}
