import { fullScene } from '../../scene/defaults.ts';
import { type Path, valueAt } from '../../values/json.ts';
import { limits, TOO_MANY_EXPANDED } from '../../values/limits.ts';
import { ProjectError, quote } from '../../values/wording.ts';
import { checkAddresses } from '../address/presets.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { aside, error, type Finding, stopsRun, toProblem, warning } from '../model/problem.ts';
import type { Project } from '../model/project.ts';
import { expandedBrain, expansionFault } from '../subgraphs/expand.ts';
import { linked } from '../subgraphs/link.ts';
import { runningBrains, Subgraphs } from '../subgraphs/uses.ts';
import { checkBrain, checkPerItem } from './check-brain.ts';
import { checkFields } from './check-fields.ts';
import { checkImages } from './check-level.ts';
import { checkCounts, checkScene, overLimit } from './check-scene.ts';
import { checkTrials } from './check-trials.ts';
import { KnownNames, type SceneNames, sceneNames } from './known-names.ts';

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
  const named = { stopAt: targets, preset: new KnownNames('preset', presets), trial: new KnownNames('trial', trials) };
  for (const [field, names] of Object.entries(named)) {
    const id = valueAt(preview, [field]);
    const fault = typeof id === 'string' && names.fault(id);
    if (fault) yield warning(['preview', field], fault);
  }
}

function checkBrains(project: Project): Finding[] {
  const { brains = [] } = project;
  const names = sceneNames(project);
  const sizes = new Subgraphs(project).sizes(brains);
  const running = new Set(runningBrains(project));
  return brains.flatMap((brain, index) => {
    const [graph, path] = [BrainGraph.of(brain), ['brains', index]];
    const expanded = (sizes.get(brain) ?? 0) > limits.nodes ? undefined : expandedBrain(project, brain.id);
    const findings = [
      ...checkBrain(brain, path, { graph, names }),
      ...(expanded ? checkPerItem(graph, expanded, path) : []),
    ];
    return running.has(brain) ? findings : findings.map(aside);
  });
}

/** Checks what the schema cannot see in the brains and the scene. */
export function checkBrainsAndScene(written: Project): Finding[] {
  const project = linked(written);
  return [...checkBrains(project), expansionFault(project) ?? [], ...checkScene(project, fullScene(project))].flat();
}

/** The same, and for the parts that no run needs: presets, trials, the preview's settings and images. */
export function checkMeaning(written: Project): Finding[] {
  const project = linked(written);
  const findings = checkBrainsAndScene(project);
  // One broken node would be reported again for each preset that addresses it.
  const isSound = !findings.some(({ severity, path }) => severity === 'error' && path[0] === 'brains');
  const extras = [
    ...(isSound ? checkAddresses(project) : []),
    ...checkTrials(project, isSound),
    ...checkPreview(project, sceneNames(project)),
    ...checkImages(project),
  ];
  return findings.concat(extras.map(aside));
}

function checkWith(project: Project, checkFurther: (wellFormed: Project) => Finding[]): Finding[] {
  const { fatal, mendable } = checkFields(project);
  if (fatal.length > 0) return fatal;
  const inFields = mendable.map((finding) => (finding.path[0] === 'trials' ? aside(finding) : finding));
  return [...checkIdsAndLimits(project), ...inFields, ...checkFurther(project)];
}

export function checkProject(project: Project): Finding[] {
  return checkWith(project, checkMeaning);
}

/** The first thing that keeps the project from running. */
export function firstError(project: Project): Finding | undefined {
  return checkWith(project, checkBrainsAndScene).find(stopsRun);
}

export function throwIfStopped(project: Project, fault: Finding | undefined): void {
  if (fault) throw new ProjectError(toProblem(project, fault).message);
}

export function requireRunnable(project: Project): void {
  throwIfStopped(project, firstError(project));
}
