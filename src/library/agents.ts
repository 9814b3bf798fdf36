// Agents as a game or the command line is given them.

import type { Vector } from '../math/vector.ts';
import type { AgentId, AgentView, Handle } from '../runtime/population/population.ts';
import type { RunningGroup } from '../runtime/running-group.ts';
import { stateName } from '../runtime/states.ts';
import type { World } from '../runtime/world.ts';
import { bornWithin } from '../scene/spawning.ts';
import { counted, ProjectError, quote } from '../values/wording.ts';
import { readSignal, readVectorSignal } from './agent-memories.ts';
import { requireName } from './arguments.ts';

export interface Agent {
  position: Vector;
  velocity: Vector;
  heading: Vector;
  /** Where it looks. With nothing wired to `face` it is the heading, held steady while the agent only creeps. */
  facing: Vector;
  /** The brain's last output, before the mover limits it. */
  steering: Vector;
  /** How many times it has come into contact with something. */
  contacts: number;
  /** That of its brain's outermost States node, if it has one. */
  state?: string;
  /** By name, as of its last think. Only if its brain has Signal nodes. */
  signals?: Record<string, number | boolean>;
  /** The same for the Signal nodes that carry a vector. */
  vectorSignals?: Record<string, Vector>;
}

export function groupNamed({ groups, groupIndexes }: World, id: string): RunningGroup {
  return groups[groupIndexes.get(id) ?? requireName('group', id, [...groupIndexes.keys()])]!;
}

/** Throws unless the group has an agent of that serial number, or may have within so many seconds. */
export function idOfAgent(world: World, groupId: string, serial: number, seconds: number): AgentId {
  const { group } = groupNamed(world, groupId).binding;
  const count = bornWithin(world.scene.groups[group]!, seconds);
  if (Number.isInteger(serial) && serial >= 0 && serial < count) return { group, serial };
  throw new ProjectError(
    `There is no agent ${quote(serial)}: ${quote(groupId)} has ${counted(count, 'agent')}, counted from 0.`,
  );
}

function copyOf(group: RunningGroup, { agents, row, index }: AgentView): Agent {
  const { signals: all } = group.brain;
  const signals = all
    .filter(({ type }) => type !== 'vector')
    .map((signal) => [signal.name, readSignal(group, signal, index)]);
  const vectors = all
    .filter(({ type }) => type === 'vector')
    .map((signal) => [signal.name, readVectorSignal(group, signal, index)]);
  // Adding zero turns -0 into 0, which a strict comparison would tell apart.
  const vector = (x: Float64Array, y: Float64Array): Vector => [x[row]! + 0, y[row]! + 0];
  return {
    position: vector(agents.x, agents.y),
    velocity: vector(agents.velocityX, agents.velocityY),
    heading: vector(agents.headingX, agents.headingY),
    facing: vector(agents.facingX, agents.facingY),
    steering: vector(agents.steeringX, agents.steeringY),
    contacts: agents.contacts[row]!,
    ...(group.brain.outermost && { state: stateName(group, index) }),
    ...(signals.length > 0 && { signals: Object.fromEntries(signals) }),
    ...(vectors.length > 0 && { vectorSignals: Object.fromEntries(vectors) }),
  };
}

/** Reading moves no row, so a game may do it in the middle of a loop that adds and removes agents. */
export function agentOf({ population, groups }: World, handle: Handle): Agent {
  return copyOf(groups[population.groupOf(handle)]!, population.viewOf(handle));
}

export function agentsOf(world: World, groupId: string): Agent[] {
  const group = groupNamed(world, groupId);
  return Array.from(world.population.viewsOf(group.binding.group), (view) => copyOf(group, view));
}
