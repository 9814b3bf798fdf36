import { BrainGraph } from './brain-graph.ts';
import { checkBrain } from './check-brain.ts';
import { checkFields } from './check-fields.ts';
import { Names, sceneNames } from './check-input.ts';
import { agentCount, type FullScene, fullScene } from './defaults.ts';
import type { Path } from './json.ts';
import { limits } from './limits.ts';
import { error, type Finding, ProjectError, toProblem, warning } from './problem.ts';
import type { Project } from './project.ts';
import { quote, withCommas } from './wording.ts';

function* repeatedIds(items: readonly { id?: string }[], path: Path): Generator<Finding> {
  const seen = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    if (id === undefined) continue;
    if (seen.has(id)) yield error([...path, index], `The id ${quote(id)} is used twice in this list.`);
    seen.add(id);
  }
}

function* overLimit(count: number, kind: 'nodes' | 'agents' | 'obstacles', path: Path): Generator<Finding> {
  if (count <= limits[kind]) return;
  yield error(path, `${withCommas(count)} ${kind} are more than the limit of ${withCommas(limits[kind])}.`);
}

export function* checkCounts(scene: FullScene): Generator<Finding> {
  yield* overLimit(agentCount(scene), 'agents', ['scene', 'groups']);
  yield* overLimit(scene.obstacles.length + scene.obstacleScatter.count, 'obstacles', ['scene']);
}

/** What the schema cannot see, yet would leave the editor unable to show the project. */
export function* checkIdsAndLimits(project: Project): Generator<Finding> {
  const scene = fullScene(project);
  const brains = project.brains ?? [];
  yield* checkCounts(scene);
  yield* repeatedIds(brains, ['brains']);
  for (const [index, { id, nodes = [] }] of brains.entries()) {
    if (id === 'scene')
      yield error(['brains', index], '"scene" cannot be a brain\'s id, since addresses start with it.');
    yield* overLimit(nodes.length, 'nodes', ['brains', index]);
    yield* repeatedIds(nodes, ['brains', index, 'nodes']);
  }
  for (const list of ['targets', 'obstacles', 'groups'] as const) yield* repeatedIds(scene[list], ['scene', list]);
}

function* checkScene(project: Project, scene: FullScene): Generator<Finding> {
  const brains = new Names('brain', project.brains ?? []);
  for (const [index, group] of scene.groups.entries()) {
    const fault = brains.fault(group.brain);
    if (fault) yield error(['scene', 'groups', index, 'brain'], fault);
  }
  const [smallest, largest] = scene.obstacleScatter.radius;
  if (smallest > largest) {
    yield error(['scene', 'obstacleScatter', 'radius'], 'The smallest radius comes first, then the largest.');
  }
  const stopAt = project.trail?.stopAt;
  const stopFault = typeof stopAt === 'string' && sceneNames(scene).targets.fault(stopAt);
  if (stopFault) yield warning(['trail', 'stopAt'], stopFault);
}

/** With `scope` "running", only what a run depends on: the brains in use, and their nodes that reach the Mover. */
export function checkMeaning(project: Project, scope: 'everything' | 'running'): Finding[] {
  const scene = fullScene(project);
  const names = sceneNames(scene);
  const brainsInUse = new Set(scene.groups.map(({ brain }) => brain));
  const inBrains = (project.brains ?? []).flatMap((brain, index) => {
    if (scope === 'running' && !brainsInUse.has(brain.id)) return [];
    const graph = new BrainGraph(brain);
    return checkBrain(scope === 'running' ? graph.inUse() : graph.nodes, ['brains', index], { graph, names });
  });
  return [...inBrains, ...checkScene(project, scene)];
}

export function checkProject(project: Project, scope: 'everything' | 'running'): Finding[] {
  const { fatal, mendable } = checkFields(project);
  if (fatal.length > 0) return fatal;
  return [...checkIdsAndLimits(project), ...mendable, ...checkMeaning(project, scope)];
}

/** The first thing that keeps the project from running. */
export function firstError(project: Project): Finding | undefined {
  return checkProject(project, 'running').find(({ severity }) => severity === 'error');
}

export function throwFirstError(project: Project, findings: Iterable<Finding>): void {
  for (const finding of findings) {
    if (finding.severity === 'error') throw new ProjectError(toProblem(project, finding).message);
  }
}
