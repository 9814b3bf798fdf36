// In which states each node of a brain runs. A node runs while something that it feeds does.

import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { chartOf, socketOf, TRANSITION_PARTS } from '../../nodes/states/chart.ts';
import { isUse } from '../subgraphs/uses.ts';
import { type BrainGraph, isDelayed, isEarly } from './brain-graph.ts';
import type { GraphNode } from './project.ts';
import { wiresInto } from './wires.ts';

/** One state of one States node. */
export interface StateRef {
  readonly machine: GraphNode;
  readonly state: string;
}

export function isMachine(node: GraphNode): boolean {
  return roleOf(node) === 'states' && !node.muted;
}

/** The inputs that a state reads: its force, and those of the transitions that leave it. */
function inputsOfState({ machine, state }: StateRef): string[] {
  const leaving = chartOf(machine.inputs).transitions.filter(({ from }) => from.includes(state));
  return [socketOf(state, 'force'), ...leaving.flatMap(({ id }) => TRANSITION_PARTS.map((part) => socketOf(id, part)))];
}

/** Some inputs of a node, or all of them. `isLate` is whether what they carry comes too late for this think's force. */
interface Demand {
  readonly node: GraphNode;
  readonly inputs?: readonly string[];
  readonly isLate: boolean;
}

/**
 * All that is needed, as far as the next States node, which is included. To read only where such a node is, or to read
 * its force late, does not make it run. So no States node depends on itself.
 */
function neededBy(graph: BrainGraph, demands: Demand[]): Set<GraphNode> {
  const needed = new Set<GraphNode>();
  const seen = new Set<string>();
  // The list grows as it is gone through.
  for (const { node, inputs, isLate: wasLate } of demands) {
    for (const { from, to } of wiresInto(node)) {
      const feeder = graph.node(from.node);
      const isLate = wasLate || isDelayed(node, to.input);
      if (!feeder || inputs?.includes(to.input) === false) continue;
      if (isEarly(feeder, from.output) || (isLate && isMachine(feeder))) continue;
      // The use of a subgraph hands each result on by itself.
      const handed = definitionOf(feeder)?.perItem === 'relay' && isUse(feeder) ? [from.output] : undefined;
      const key = `${feeder.id} ${handed} ${isLate}`;
      needed.add(feeder);
      if (!seen.has(key) && !isMachine(feeder)) demands.push({ node: feeder, inputs: handed, isLate });
      seen.add(key);
    }
  }
  return needed;
}

function alwaysRuns(node: GraphNode): boolean {
  return roleOf(node) === 'mover' || definitionOf(node)?.alwaysRuns === true;
}

/** It has an entry for each node that runs only in some states. */
export function activitiesIn(graph: BrainGraph): Map<GraphNode, StateRef[]> {
  const nodes = graph.inUse();
  const activities = new Map<GraphNode, StateRef[]>();
  for (const machine of nodes.filter(isMachine)) {
    for (const state of chartOf(machine.inputs).states) {
      const ref = { machine, state };
      for (const node of neededBy(graph, [{ node: machine, inputs: inputsOfState(ref), isLate: false }]))
        activities.set(node, [...(activities.get(node) ?? []), ref]);
    }
  }
  if (activities.size === 0) return activities;
  const ends = nodes.filter(alwaysRuns);
  const demands = ends.map((node) => ({ node, isLate: false }));
  for (const node of [...ends, ...neededBy(graph, demands)]) activities.delete(node);
  return activities;
}

/** The States node whose state is the agent's: of those that always run, the last before the Mover. */
export function outermostMachine(graph: BrainGraph): GraphNode | undefined {
  const activities = activitiesIn(graph);
  const outer = graph.inUse().filter((node) => isMachine(node) && !activities.has(node));
  const steering = graph.upstream(graph.mover ? [graph.mover] : []);
  return steering.findLast((node) => outer.includes(node)) ?? outer.at(-1);
}
