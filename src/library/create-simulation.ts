import { planChecked, planOf } from '../compiler/plan-project.ts';
import { tableOf } from '../expr/tables.ts';
import { withPreset } from '../graph/address/presets.ts';
import { requireProject } from '../graph/file/require-project.ts';
import type { Project } from '../graph/model/project.ts';
import { targetMemories } from '../runtime/population/own-values.ts';
import type { Handle } from '../runtime/population/population.ts';
import { World } from '../runtime/world.ts';
import { ProjectError } from '../values/wording.ts';
import { ownParameter, readSignal, readVectorSignal, signalNamed } from './agent-memories.ts';
import { agentOf, agentsOf, groupNamed } from './agents.ts';
import {
  checkedCircles,
  checkedPath,
  checkedTile,
  requireDoors,
  requireName,
  requireVector,
  rowOfObstacle,
  rowOfTarget,
} from './arguments.ts';
import { withCheckedWalls } from './checked-walls.ts';
import { Game } from './game.ts';
import { setByAddress } from './set-by-address.ts';
import type { Simulation, SimulationOptions } from './simulation.ts';

/** In the middle of a step, these would make the result depend on the order in which agents think. */
const CHANGING_METHODS = [
  'set',
  'swapBrains',
  'add',
  'remove',
  'teleport',
  'trigger',
  'setOwnParameter',
  'setOwnTarget',
  'setOwnPath',
  'moveObstacle',
  'setObstacles',
  'setWalls',
  'setTile',
  'moveTarget',
] as const;

function prepared(project: Project, preset: string | undefined): Project {
  const copy = structuredClone(requireProject(project));
  return preset === undefined ? copy : withPreset(copy, preset);
}

/** Throws, naming the node, when a brain in use cannot compile. The project is copied, and never changed. */
export function createSimulation(
  project: Project,
  { preset, replay, recordsInput = true }: SimulationOptions = {},
): Simulation {
  const world = new World(planOf(prepared(project, preset)), { replay, recordsInput });
  const game = new Game(world);
  const { population, ownPaths } = world;
  const signalOf = <Value>(
    agent: Handle,
    name: string,
    read: (...args: Parameters<typeof readSignal>) => Value,
  ): Value => {
    const group = world.groups[population.groupOf(agent)]!;
    return read(group, signalNamed(group, name), population.rowOf(agent) - group.first);
  };
  const simulation: Simulation = {
    get time() {
      return world.time;
    },
    step: (count = 1) => game.step(count),
    advance: (seconds) => game.advance(seconds),
    steer: (seconds = 1 / world.scene.stepsPerSecond) => game.steer(seconds),
    set: (address, value) => setByAddress(world, address, value),
    swapBrains(edited) {
      world.setPlan(planOf({ ...world.plan.project, brains: prepared(edited, preset).brains }));
    },
    input(input) {
      requireDoors(world, input?.doors);
      const known = [...new Set(world.groups.flatMap(({ brain }) => [...brain.triggers.keys()]))];
      for (const name of Array.isArray(input?.triggers) ? input.triggers : []) requireName('trigger', name, known);
      for (const placed of Array.isArray(input?.place) ? input.place : []) groupNamed(world, placed?.group);
      world.input.add(world.steps, input);
    },
    recording() {
      if (recordsInput) return world.input.recording();
      throw new ProjectError('There is no recording, since this simulation was created with recordsInput: false.');
    },

    agents: (groupId) => agentsOf(world, groupId),
    handles: (groupId) => game.handlesOf(groupNamed(world, groupId).binding.group),
    arrays: (groupId) => game.arraysFor(groupNamed(world, groupId).binding.group),
    agent: (agent) => agentOf(world, agent),
    signal: (agent, name) => signalOf(agent, name, readSignal),
    vectorSignal: (agent, name) => signalOf(agent, name, readVectorSignal),
    trigger(agent, name) {
      const { triggers } = world.groups[population.groupOf(agent)]!.brain;
      requireName('trigger', name, [...triggers.keys()]);
      world.remember(agent, { [triggers.get(name)!]: 1 });
    },
    has: (agent) => population.has(agent),
    add(groupId, position, velocity = [0, 0]) {
      const placed = {
        position: requireVector(position, 'A position'),
        velocity: requireVector(velocity, 'A velocity'),
      };
      return population.add(groupNamed(world, groupId).binding.group, placed);
    },
    remove: (agent) => population.remove(agent),
    teleport(agent, position, velocity) {
      population.groupOf(agent);
      const placed = {
        position: requireVector(position, 'A position'),
        velocity: velocity === undefined ? undefined : requireVector(velocity, 'A velocity'),
      };
      population.teleport(agent, placed);
    },
    setOwnParameter: (agent, name, value) =>
      world.remember(agent, ownParameter(world.groups[population.groupOf(agent)]!, name, value)),
    setOwnTarget(agent, id, position) {
      rowOfTarget(world, id);
      world.remember(agent, targetMemories(id, position === null ? null : requireVector(position, 'A position')));
    },
    setOwnPath(agent, id, points) {
      population.groupOf(agent);
      ownPaths.set(agent, id, checkedPath(world, id, points));
    },

    obstacles() {
      const { x, y, radius } = world.tables.obstacles;
      return Array.from(radius, (size, row) => ({ position: [x[row]!, y[row]!], radius: size }));
    },
    moveObstacle: (index, position) =>
      world.level.moveObstacle(rowOfObstacle(world, index), requireVector(position, 'A position')),
    setObstacles: (circles) => world.level.replaceObstacles(tableOf('obstacles', checkedCircles(world, circles))),
    setWalls(walls) {
      world.setPlan(planChecked(withCheckedWalls(world.plan.project, walls)));
      world.level.resetDoors(() => true);
    },
    setTile: (column, row, isSolid) => world.level.setTile(...checkedTile(world, column, row, isSolid)),
    moveTarget(id, position) {
      const [row, { x, y }] = [rowOfTarget(world, id), world.tables.targets];
      [x[row], y[row]] = requireVector(position, 'A position');
    },
    onContact(listener) {
      if (typeof listener !== 'function') throw new ProjectError('onContact takes a function.');
      game.contactListeners.add(listener);
      return () => void game.contactListeners.delete(listener);
    },
    onEvent(listener) {
      if (typeof listener !== 'function') throw new ProjectError('onEvent takes a function.');
      game.eventListeners.add(listener);
      return () => void game.eventListeners.delete(listener);
    },
    setLineOfSight(canSee) {
      if (canSee !== null && typeof canSee !== 'function')
        throw new ProjectError('setLineOfSight takes a function, or null.');
      game.setLineOfSight(canSee);
    },
    setRouteFinder(findRoute) {
      if (findRoute !== null && typeof findRoute !== 'function')
        throw new ProjectError('setRouteFinder takes a function, or null.');
      game.setRouteFinder(findRoute);
    },
    snapshot: () => game.snapshot(),
    restore: (snapshot) => game.restore(snapshot),
  };
  for (const name of CHANGING_METHODS) {
    const change = simulation[name] as (...args: unknown[]) => never;
    simulation[name] = (...args: unknown[]) => {
      game.requireBetweenSteps();
      return change(...args);
    };
  }
  return simulation;
}
