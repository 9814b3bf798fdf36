import { ownMemory } from '../../expr/own-places.ts';
import { withAddress } from '../../graph/address.ts';
import { checkMeaning, checkProject, throwFirstError } from '../../graph/check-project.ts';
import { withPreset } from '../../graph/presets.ts';
import { ProjectError } from '../../graph/problem.ts';
import type { Project, Vector } from '../../graph/project.ts';
import { requireProject } from '../../graph/require-project.ts';
import { resolveAddress } from '../../graph/resolve-address.ts';
import { counted, quote } from '../../graph/wording.ts';
import { setMotion } from '../place-agents.ts';
import type { Simulation, SimulationOptions } from '../simulation.ts';
import { World } from '../world.ts';
import { agentAt, agentsOf, groupNamed } from './agents.ts';
import { Game } from './game.ts';
import type { Handle } from './population.ts';
import { ownParameter, remember, requireName, requireVector } from './values.ts';

function setByAddress(world: World, address: string, value: unknown): void {
  const edited = withAddress(world.project, address, value);
  // A new brain, a formula or a value of another type can break more than its own input.
  const isPlain =
    typeof value === 'number'
      ? typeof resolveAddress(world.project, address).value !== 'object'
      : /^scene\.(?!.*\.brain$)/.test(address);
  if (!isPlain) throwFirstError(edited, checkMeaning(edited, 'running'));
  const { restartFor } = world.update(edited);
  if (restartFor !== undefined) {
    throw new ProjectError(
      `Cannot set ${quote(address)} while running: changing ${restartFor} needs a restart. Change the project, and create a new simulation.`,
    );
  }
}

function rowOfTarget({ scene }: World, id: string): number {
  return requireName(
    'target',
    id,
    scene.targets.map((target) => target.id),
  );
}

function rowOfObstacle({ scene, tables }: World, obstacle: number | string): number {
  if (typeof obstacle === 'string')
    return requireName(
      'obstacle',
      obstacle,
      scene.obstacles.map(({ id }) => id ?? ''),
    );
  const { length } = tables.obstacles.x;
  if (Number.isInteger(obstacle) && obstacle >= 0 && obstacle < length) return obstacle;
  throw new ProjectError(
    `There is no obstacle ${quote(obstacle)}: the scene has ${counted(length, 'obstacle')}, counted from 0.`,
  );
}

function checkedPath({ scene }: World, id: string, points: readonly Vector[] | null): Vector[] | null {
  const { closed } =
    scene.paths[
      requireName(
        'path',
        id,
        scene.paths.map((path) => path.id),
      )
    ]!;
  if (closed)
    throw new ProjectError(
      `The path ${quote(id)} is closed, and an agent can have its own points only for an open one.`,
    );
  if (points === null) return null;
  if (!Array.isArray(points) || points.length < 2)
    throw new ProjectError('A path is a list of two or more points. Start it where the agent is.');
  return Array.from(points, (point) => requireVector(point, 'A point of a path'));
}

function prepared(project: Project, preset: string | undefined): Project {
  const copy = structuredClone(requireProject(project));
  return preset === undefined ? copy : withPreset(copy, preset);
}

/** Throws, naming the node, when a brain in use cannot compile. The project is copied, and never changed. */
export function createSimulation(project: Project, { preset, replay }: SimulationOptions = {}): Simulation {
  // Only `game.world` has the agents that were last added or removed, but getting it makes those changes.
  const world = new World(prepared(project, preset), { replay });
  const game = new Game(world);
  const { population, ownPaths } = game;
  const rememberFor = (agent: Handle, values: Readonly<Record<string, number>>): void => {
    const group = population.groupOf(agent);
    population.withRow(agent, (row) => remember(world.groups[group]!, row - world.groups[group]!.first, values));
  };
  return {
    get time() {
      return world.time;
    },
    step: (count = 1) => game.step(count),
    advance: (seconds) => game.advance(seconds),
    steer: (seconds = 1 / world.scene.stepsPerSecond) => game.steer(seconds),
    set(address, value) {
      setByAddress(world, address, value);
      ownPaths.isStale ||= address.endsWith('.path') || address.endsWith('.brain');
    },
    swapBrains(edited) {
      const swapped = { ...world.project, brains: prepared(edited, preset).brains };
      throwFirstError(swapped, checkProject(swapped, 'running'));
      world.update(swapped);
      ownPaths.isStale = true;
    },
    input: (input) => world.input.add(world.steps, input),
    recording: () => world.input.recording(),

    agents: (groupId) => agentsOf(game.world, groupId),
    handles(groupId) {
      const { first, end } = groupNamed(game.world, groupId);
      return Array.from({ length: end - first }, (_, index) => population.handleAt(first + index));
    },
    arrays: (groupId) => game.arraysFor(groupNamed(world, groupId).binding.group),
    agent(agent) {
      population.groupOf(agent);
      return agentAt(game.world, population.rowOf(agent));
    },
    has: (agent) => population.has(agent),
    add(groupId, position, velocity = [0, 0]) {
      const placed = {
        position: requireVector(position, 'A position'),
        velocity: requireVector(velocity, 'A velocity'),
      };
      return population.add(groupNamed(world, groupId).binding.group, placed);
    },
    remove(agent) {
      population.remove(agent);
      ownPaths.isStale ||= ownPaths.paths.size > 0;
    },
    teleport(agent, position, velocity) {
      population.groupOf(agent);
      const placed = {
        position: requireVector(position, 'A position'),
        velocity: velocity && requireVector(velocity, 'A velocity'),
      };
      population.withRow(agent, (row) => setMotion(world.tables.agents, row, placed, world.scene.scale));
    },
    setParameter: (agent, name, value) =>
      rememberFor(agent, ownParameter(world.groups[population.groupOf(agent)]!, name, value)),
    setTarget(agent, id, position) {
      rowOfTarget(world, id);
      const [x, y] = position === null ? [0, 0] : requireVector(position, 'A position');
      const memory = (part: 'isOwn' | 'x' | 'y'): string => ownMemory('target', id, part);
      rememberFor(agent, { [memory('isOwn')]: Number(position !== null), [memory('x')]: x, [memory('y')]: y });
    },
    setPath(agent, id, points) {
      population.groupOf(agent);
      ownPaths.set(agent, id, checkedPath(world, id, points));
    },

    obstacles() {
      const { x, y, radius } = world.tables.obstacles;
      return Array.from(radius, (size, row) => ({ position: [x[row]!, y[row]!], radius: size }));
    },
    moveObstacle(obstacle, position) {
      const [row, { x, y }] = [rowOfObstacle(world, obstacle), world.tables.obstacles];
      [x[row], y[row]] = requireVector(position, 'A position');
      population.noteMovedScenery();
    },
    moveTarget(id, position) {
      const [row, { x, y }] = [rowOfTarget(world, id), world.tables.targets];
      [x[row], y[row]] = requireVector(position, 'A position');
    },
    onContact(listener) {
      if (typeof listener !== 'function') throw new ProjectError('onContact takes a function.');
      game.listeners.add(listener);
      return () => void game.listeners.delete(listener);
    },
    snapshot: () => game.snapshot(),
    restore: (snapshot) => game.restore(snapshot),
  };
}
