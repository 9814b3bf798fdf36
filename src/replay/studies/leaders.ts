// A leader is a group with more influence than the others. It leads only those who have it among their neighbours.

import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode } from '../../graph/model/project.ts';
import { ownerOf } from '../../graph/subgraphs/expand.ts';
import { shortest } from '../../kernels/arithmetic.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import type { RunningGroup } from '../../runtime/running-group.ts';
import { quote } from '../../values/wording.ts';
import { brainOf, type ProjectWorld } from '../project-world.ts';
import type { Hint } from './hints.ts';
import type { ThinkTally } from './tally.ts';

export interface Leader {
  readonly group: number;
  readonly followers: readonly RunningGroup[];
  /** The row of the follower who is best placed to sense it, if there is one. */
  nearestFollower(): number[];
}

/** The node that says whom a brain counts as neighbours: a Neighbours, or else a rule that makes do without. */
function senseOf(brain: Brain): GraphNode | undefined {
  const inUse = BrainGraph.of(brain).inUse();
  return (
    inUse.find((node) => roleOf(node) === 'neighbourhood') ??
    inUse.find((node) => definitionOf(node)?.inputs.neighbours)
  );
}

/** The group's agents take turns to be the one that is measured from. */
function nearestTo(group: number, followers: readonly RunningGroup[], world: ProjectWorld): number[] {
  const { tables, periods, groupRows, steps } = world;
  const leaders = groupRows[group]!;
  const leader = leaders.first + (steps % (leaders.end - leaders.first));
  const { x, y } = tables.agents;
  const [width, height] = periods;
  let nearest: number[] = [];
  let least = Infinity;
  for (const { first, end } of followers.map(({ binding }) => groupRows[binding.group]!)) {
    for (let row = first; row < end; row++) {
      const apart = shortest(x[row]! - x[leader]!, width) ** 2 + shortest(y[row]! - y[leader]!, height) ** 2;
      if (apart < least) [nearest, least] = [[row], apart];
    }
  }
  return nearest;
}

export function leadersOf(world: ProjectWorld): Leader[] {
  const { influence } = world.tables.groups;
  const flocking = world.groups.filter((group) => group.end > group.first && senseOf(brainOf(world, group)));
  return world.groups.flatMap(({ first, end }, group) => {
    const followers = flocking.filter(({ binding }) => influence[binding.group]! < influence[group]!);
    if (first === end || influence[group]! <= 1 || followers.length === 0) return [];
    return {
      group,
      followers,
      nearestFollower: () => nearestTo(group, followers, world),
    };
  });
}

export function unsensedLeaderHints(
  world: ProjectWorld,
  leaders: readonly Leader[],
  tallies: ReadonlyMap<string, ThinkTally>,
): Hint[] {
  return leaders
    .filter(({ group, followers }) => !followers.some(({ brain }) => tallies.get(brain.id)?.sensed.has(group)))
    .map(({ group, followers }) => {
      const brain = brainOf(world, followers[0]!);
      const { id, influence } = world.scene.groups[group]!;
      const text = `${quote(id)} has an influence of ${influence}, but is never anyone's neighbour, so nobody follows it. Tick its group in a Neighbours node, or widen the radius.`;
      return { kind: 'leader', brain: brain.id, node: ownerOf(senseOf(brain)!.id), text };
    });
}
