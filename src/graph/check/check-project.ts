import { fullScene } from '../../scene/defaults.ts';
import type { Path } from '../../values/json.ts';
import { valueAt } from '../../values/json.ts';
import { limits, TOO_MANY_EXPANDED } from '../../values/limits.ts';
import { ProjectError, quote } from '../../values/wording.ts';
import { checkAddresses } from '../address/presets.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { error, type Finding, toProblem, warning } from '../model/problem.ts';
import type { Project } from '../model/project.ts';
import { expandedBrain, expansionFault } from '../subgraphs/expand.ts';
import { linked } from '../subgraphs/link.ts';
import { Subgraphs } from '../subgraphs/uses.ts';
import { checkBrain, checkPerItem } from './check-brain.ts';
import { checkFields } from './check-fields.ts';
import { Names, type SceneNames, sceneNames } from './check-input.ts';
import { checkImages } from './check-level.ts';
import { checkCounts, checkScene, overLimit } from './check-scene.ts';
import { checkTrials } from './check-trials.ts';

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
  yield* repeatedIds(project.trials ?? [], ['trials']);
  yield* repeatedIds(project.images ?? [], ['images']);
  const sizes = new Subgraphs(project).sizes(brains);
  for (const [index, brain] of brains.entries()) {
    const { id, nodes = [], notes = [], frames = [] } = brain;
    if (id === 'scene')
      yield error(['brains', index], '"scene" cannot be a brain\'s id, since addresses start with it.');
    yield* overLimit(nodes.length, 'nodes', ['brains', index]);
    if (nodes.length <= limits.nodes && (sizes.get(brain) ?? 0) > limits.nodes)
      yield error(['brains', index], TOO_MANY_EXPANDED);
    for (const [list, items] of Object.entries({ nodes, notes, frames }))
      yield* repeatedIds(items, ['brains', index, list]);
  }
  for (const list of ['targets', 'obstacles', 'walls', 'paths', 'fields', 'groups'] as const)
    yield* repeatedIds(scene[list], ['scene', list]);
}

function* checkPreview(
  { preview = {}, presets = [], trials = [] }: Project,
  { targets }: SceneNames,
): Generator<Finding> {
  const named = { stopAt: targets, preset: new Names('preset', presets), trial: new Names('trial', trials) };
  for (const [field, names] of Object.entries(named)) {
    const id = valueAt(preview, [field]);
    const fault = typeof id === 'string' && names.fault(id);
    if (fault) yield warning(['preview', field], fault);
  }
}

/** With `scope` "running", only what a run depends on: the brains in use, and their nodes that reach the Mover. */
export function checkMeaning(written: Project, scope: 'everything' | 'running'): Finding[] {
  const project = linked(written);
  const { brains = [] } = project;
  const scene = fullScene(project);
  const names = sceneNames(project);
  const subgraphs = new Subgraphs(project);
  const sizes = subgraphs.sizes(brains);
  const driving = new Set(scene.groups.map(({ brain }) => brain));
  const running = new Set(subgraphs.within(brains.filter(({ id }) => driving.has(id))));
  const inBrains = brains.flatMap((brain, index) => {
    if (scope === 'running' && !running.has(brain)) return [];
    const [graph, path] = [BrainGraph.of(brain), ['brains', index]];
    const findings = checkBrain(brain, scope === 'running' ? graph.inUse() : graph.nodes, path, { graph, names });
    // A subgraph's own misuses show in whichever running brain reaches them.
    const isLeftOut = (sizes.get(brain) ?? 0) > limits.nodes || (scope === 'running' && brain.subgraph);
    const expanded = isLeftOut ? undefined : expandedBrain(project, brain.id);
    return expanded ? [...findings, ...checkPerItem(graph, expanded, path, scope === 'running')] : findings;
  });
  const inScene = [...inBrains, expansionFault(project) ?? [], ...checkScene(project, scene)].flat();
  if (scope === 'running') return inScene;
  // One broken node would be reported again for each preset that addresses it.
  const isSound = !inBrains.some(({ severity }) => severity === 'error');
  const inAddresses = isSound ? checkAddresses(project) : [];
  return [
    ...inScene,
    ...inAddresses,
    ...checkTrials(project, isSound),
    ...checkPreview(project, names),
    ...checkImages(project),
  ];
}

export function checkProject(project: Project, scope: 'everything' | 'running'): Finding[] {
  const { fatal, mendable } = checkFields(project);
  if (fatal.length > 0) return fatal;
  const inScope = mendable.filter(({ path }) => scope === 'everything' || path[0] !== 'trials');
  return [...checkIdsAndLimits(project), ...inScope, ...checkMeaning(project, scope)];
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
