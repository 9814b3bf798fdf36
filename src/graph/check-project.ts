import { BrainGraph } from './brain-graph.ts';
import { checkBrain } from './check-brain.ts';
import { checkFields } from './check-fields.ts';
import { type SceneNames, sceneNames } from './check-input.ts';
import { checkImages } from './check-level.ts';
import { checkCounts, checkScene, overLimit } from './check-scene.ts';
import { fullScene } from './defaults.ts';
import type { Path } from './json.ts';
import { checkAddresses } from './presets.ts';
import { error, type Finding, ProjectError, toProblem, warning } from './problem.ts';
import type { Project } from './project.ts';
import { quote } from './wording.ts';

function* repeatedIds(items: readonly { id?: string }[], path: Path): Generator<Finding> {
  const seen = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    if (id === undefined) continue;
    if (seen.has(id)) yield error([...path, index], `The id ${quote(id)} is used twice in this list.`);
    seen.add(id);
  }
}

/** What the schema cannot see, yet would leave the editor unable to show the project. */
export function* checkIdsAndLimits(project: Project): Generator<Finding, undefined> {
  const scene = fullScene(project);
  const brains = project.brains ?? [];
  yield* checkCounts(scene);
  yield* repeatedIds(brains, ['brains']);
  yield* repeatedIds(project.presets ?? [], ['presets']);
  yield* repeatedIds(project.images ?? [], ['images']);
  for (const [index, { id, nodes = [], notes = [], frames = [] }] of brains.entries()) {
    if (id === 'scene')
      yield error(['brains', index], '"scene" cannot be a brain\'s id, since addresses start with it.');
    yield* overLimit(nodes.length, 'nodes', ['brains', index]);
    for (const [list, items] of Object.entries({ nodes, notes, frames }))
      yield* repeatedIds(items, ['brains', index, list]);
  }
  for (const list of ['targets', 'obstacles', 'walls', 'paths', 'fields', 'groups'] as const)
    yield* repeatedIds(scene[list], ['scene', list]);
}

function* checkPreview({ preview }: Project, { targets }: SceneNames): Generator<Finding> {
  const fault = typeof preview?.stopAt === 'string' && targets.fault(preview.stopAt);
  if (fault) yield warning(['preview', 'stopAt'], fault);
}

/** With `scope` "running", only what a run depends on: the brains in use, and their nodes that reach the Mover. */
export function checkMeaning(project: Project, scope: 'everything' | 'running'): Finding[] {
  const scene = fullScene(project);
  const names = sceneNames(scene);
  const brainsInUse = new Set(scene.groups.map(({ brain }) => brain));
  const inBrains = (project.brains ?? []).flatMap((brain, index) => {
    if (scope === 'running' && !brainsInUse.has(brain.id)) return [];
    const graph = BrainGraph.of(brain);
    return checkBrain(scope === 'running' ? graph.inUse() : graph.nodes, ['brains', index], { graph, names });
  });
  const inScene = [...inBrains, ...checkScene(project, scene)];
  if (scope === 'running') return inScene;
  // One broken node would be reported again for each preset that addresses it.
  const inAddresses = inBrains.some(({ severity }) => severity === 'error') ? [] : checkAddresses(project);
  return [...inScene, ...inAddresses, ...checkPreview(project, names), ...checkImages(project)];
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
