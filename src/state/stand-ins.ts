// What the preview runs in place of a brain that is broken, so that the rest of the scene still shows as it is.

import { firstError } from '../graph/check/check-project.ts';
import { withNodeValue } from '../graph/edit/brain-edits.ts';
import { withSensedGroups } from '../graph/edit/group-ids.ts';
import { stopsRun } from '../graph/model/problem.ts';
import type { Brain, GraphNode, Project } from '../graph/model/project.ts';
import { Subgraphs } from '../graph/subgraphs/uses.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import { isSceneChoice, SCENE_CHOICES } from '../nodes/input.ts';
import { own } from '../values/json.ts';
import { findingsOf } from './findings.ts';

function withoutLostScenery(node: GraphNode, { scene }: Project): GraphNode {
  return Object.entries(definitionOf(node)?.inputs ?? {}).reduce((edited, [input, { kind }]) => {
    const name = own(node.inputs, input);
    if (name === undefined || !isSceneChoice(kind)) return edited;
    const exists = scene?.[SCENE_CHOICES[kind].list]?.some(({ id }) => id === name);
    return exists ? edited : withNodeValue(edited, ['inputs', input], undefined);
  }, node);
}

/** Nodes stop naming the groups, targets, paths and fields that the scene no longer has. */
function withoutLostNames(project: Project): Project {
  const groups = new Set(project.scene?.groups?.map(({ id }) => id));
  const brains = project.brains?.map((brain) => ({
    ...brain,
    nodes: brain.nodes?.map((node) => withoutLostScenery(node, project)),
  }));
  return withSensedGroups({ ...project, brains }, (id) => (groups.has(id) ? id : undefined));
}

function ifItRuns(project: Project): Project | undefined {
  return firstError(project) ? undefined : project;
}

/** The brains that have an error, and those that use them. */
export function brokenBrains(project: Project): Set<string> {
  const { brains = [] } = project;
  const errors = findingsOf(project).filter(stopsRun);
  const broken = new Set(
    errors.flatMap(({ path }) => (path[0] === 'brains' ? (brains[Number(path[1])]?.id ?? []) : [])),
  );
  for (const { id, nodes } of new Subgraphs(project).within(brains))
    if (nodes?.some(({ subgraph = '' }) => broken.has(subgraph))) broken.add(id);
  return broken;
}

/** The project with these brains as they were before, if it then runs. A subgraph that has gone comes back too. */
export function withEarlierBrains(project: Project, ids: ReadonlySet<string>, before: Project): Project | undefined {
  const byId = new Map(project.brains?.map((brain) => [brain.id, brain]));
  for (const brain of before.brains ?? [])
    if (ids.has(brain.id) || (brain.subgraph && !byId.has(brain.id))) byId.set(brain.id, brain);
  const mixed = { ...project, brains: [...byId.values()] };
  return ifItRuns(mixed) ?? ifItRuns(withoutLostNames(mixed));
}

/** The project with nothing but a Mover in these brains, if it then runs. */
export function withIdleBrains(project: Project, ids: ReadonlySet<string>): Project | undefined {
  const idle = ({ id, subgraph }: Brain): Brain =>
    subgraph ? { id, subgraph } : { id, nodes: [{ id: 'output', type: 'output' }] };
  return ifItRuns({ ...project, brains: project.brains?.map((brain) => (ids.has(brain.id) ? idle(brain) : brain)) });
}
